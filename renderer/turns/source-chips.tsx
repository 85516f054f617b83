import { sourceName, type Envelope, type Source } from '#contract/envelope';
import { call } from '../bridge';
import { Badge } from '../ui/badge';
import { attempt, notify } from '../ui/notices-store';

const shownSources = 30;

interface SourceChipsProps {
  envelope: Envelope;
  deploymentId: string | null;
}

export function SourceChips({ envelope: { grounded, sources }, deploymentId }: SourceChipsProps) {
  return (
    <div className="row source-chips">
      {grounded !== undefined && (
        <Badge
          tone={grounded ? 'good' : 'warning'}
          title="Whether documents were found; it says nothing of correctness"
        >
          {grounded ? 'Had sources' : 'No sources'}
        </Badge>
      )}
      <ul className="plain-list" aria-label="Sources">
        {sources.slice(0, shownSources).map((source, index) => {
          const open = opener(source, deploymentId);
          const name = <bdi className="truncate">{sourceName(source)}</bdi>;
          return (
            <li key={index}>
              {open ? (
                <button
                  type="button"
                  className="badge"
                  data-tone="accent"
                  title="Open the document"
                  onClick={() => attempt(open())}
                >
                  {name}
                </button>
              ) : (
                <Badge title="There is no file to open">{name}</Badge>
              )}
            </li>
          );
        })}
      </ul>
      {sources.length > shownSources && <Badge>and {sources.length - shownSources} more</Badge>}
    </div>
  );
}

function opener(source: Source, deploymentId: string | null) {
  const { id: fileId, url, concept } = source;
  if (url && /^https?:\/\//i.test(url)) return () => call('app.openLink', url);
  if (!fileId || !deploymentId || concept) return null;
  return async () => {
    const name = sourceName(source);
    const { path, opened } = await call('turns.openSource', { deploymentId, fileId, name });
    const caution = opened ? '' : ' It was not opened, since it is not a plain document.';
    notify(`Saved as ${path}.${caution}`, { forMs: 8000 });
  };
}
