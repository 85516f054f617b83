import type { ReactNode } from 'react';
import { sourceName, type Envelope, type Source } from '#contract/envelope';
import { call } from '../bridge';
import { openDocument } from '../documents/viewer-store';
import { Badge } from '../ui/badge';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';

const shownSources = 30;

interface SourceChipsProps {
  envelope: Envelope;
  deploymentId: string | null;
  /** A document opens at the passage that fits it best. */
  answer: string;
  /** Stands before the sources. */
  children?: ReactNode;
}

export function SourceChips({
  envelope: { grounded, sources },
  deploymentId,
  answer,
  children,
}: SourceChipsProps) {
  return (
    <div className="row source-chips">
      {grounded !== undefined && (
        <Badge
          tone={grounded ? 'good' : 'warning'}
          title={t('Whether documents were found; it says nothing of correctness')}
        >
          {grounded ? t('Had sources') : t('No sources')}
        </Badge>
      )}
      {children}
      <ul className="plain-list" aria-label={t('Sources')}>
        {sources.slice(0, shownSources).map((source, index) => {
          const open = opener(source, deploymentId, answer.slice(0, 2000));
          const name = <bdi className="truncate">{sourceName(source)}</bdi>;
          return (
            <li key={index}>
              {open ? (
                <button
                  type="button"
                  className="badge"
                  data-tone="accent"
                  title={t('Open the document')}
                  onClick={open}
                >
                  {name}
                </button>
              ) : (
                <Badge title={t('There is no file to open')}>{name}</Badge>
              )}
            </li>
          );
        })}
      </ul>
      {sources.length > shownSources && (
        <Badge>{t('and {count} more', { count: sources.length - shownSources })}</Badge>
      )}
    </div>
  );
}

function opener(
  { id, name, concept, repoId, url, passage }: Source,
  deploymentId: string | null,
  answer: string,
) {
  if (deploymentId && (id || (name && !url))) {
    const citation = { id, name, concept, repoId };
    return () => openDocument({ deploymentId, citation, near: passage ?? answer, fresh: true });
  }
  return url && /^https?:\/\//i.test(url) ? () => attempt(call('app.openLink', url)) : null;
}
