import { useState } from 'react';
import type { Words } from '#contract/phrase';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { call } from '../bridge';
import { Banner } from '../ui/banner';
import { CopyButton } from '../ui/copy-button';
import { EmptyState } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { t } from '../ui/labels';
import { LongText } from '../ui/long-text';
import { Section } from '../ui/section';
import { requestTitle } from './request-title';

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
          [t('Deployment')]: turn.deploymentName,
          [t('Route')]: turn.route ?? undefined,
          [t('Dialect')]: turn.dialect === turn.route ? undefined : (turn.dialect ?? undefined),
          [t('Query id')]: turn.queryId ?? undefined,
          [t('Trace id')]: turn.traceId ? <code>{turn.traceId}</code> : undefined,
          [t('Quick Help prompt')]: turn.question?.hiddenPrompt?.text.slice(0, 4000),
        }}
      />
      {request ? (
        <Section title={requestTitle(turn)}>
          <LongText
            text={[
              `POST ${request.url}`,
              ...headerLines(request.headers),
              '',
              indented(request.body),
            ].join('\n')}
          />
          <CopyAsCurl key={turn.id} turnId={turn.id} />
        </Section>
      ) : (
        <EmptyState title={t('No request')}>
          {t('The imported file held only the reply.')}
        </EmptyState>
      )}
      {response && (
        <Section title={t('Response')}>
          <LongText
            text={[
              t('Status {status}', { status: response.status }),
              ...headerLines(response.headers),
            ].join('\n')}
          />
        </Section>
      )}
    </div>
  );
}

function CopyAsCurl({ turnId }: { turnId: string }) {
  const [needs, setNeeds] = useState<Words[]>([]);
  async function copy() {
    const curl = await call('turns.curl', turnId);
    await call('app.copy', curl.command);
    setNeeds(curl.needs);
  }
  return (
    <>
      <div>
        <CopyButton copy={copy}>{t('Copy as cURL')}</CopyButton>
      </div>
      {needs.length > 0 && (
        <Banner tone="neutral" role="status">
          {needs.map(word).map((need) => (
            <p key={need}>{need}</p>
          ))}
        </Banner>
      )}
    </>
  );
}
