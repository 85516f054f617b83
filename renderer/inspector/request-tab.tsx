import type { SavedTurn } from '#contract/session';
import { call } from '../bridge';
import { CopyButton } from '../ui/copy-button';
import { EmptyState } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { LongText } from '../ui/long-text';
import { Section } from '../ui/section';

const headerLines = (headers: Record<string, string>) =>
  Object.entries(headers).map(([name, value]) => `${name}: ${value}`);

function indented(body: string): string {
  try {
    return JSON.stringify(JSON.parse(body), null, 2);
  } catch {
    return body;
  }
}

export function RequestTab({ turn }: { turn: SavedTurn }) {
  const { request, response } = turn;
  return (
    <div className="stack">
      <Facts
        of={{
          Deployment: turn.deploymentName,
          Route: turn.route ?? undefined,
          Dialect: turn.dialect ?? undefined,
          'Query id': turn.queryId ?? undefined,
          'Trace id': turn.traceId ? <code>{turn.traceId}</code> : undefined,
        }}
      />
      {request ? (
        <Section title="As sent, less credentials">
          <LongText
            text={[
              `POST ${request.url}`,
              ...headerLines(request.headers),
              '',
              indented(request.body),
            ].join('\n')}
          />
          <div>
            <CopyButton copy={async () => call('app.copy', await call('turns.curl', turn.id))}>
              Copy as cURL
            </CopyButton>
          </div>
        </Section>
      ) : (
        <EmptyState title="No request">The imported file held only the reply.</EmptyState>
      )}
      {response && (
        <Section title="Response">
          <LongText
            text={[`Status ${response.status}`, ...headerLines(response.headers)].join('\n')}
          />
        </Section>
      )}
    </div>
  );
}
