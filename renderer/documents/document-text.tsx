import { Fragment, useState } from 'react';
import { passagesShown, type IndexedDocument, type Place } from '#contract/documents';
import { useCall } from '../loading/use-call';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';

interface DocumentTextProps {
  deploymentId: string;
  document: IndexedDocument;
  position: number | null;
}

function partOf(place?: Place): string | null {
  if (place?.sheet !== undefined) return t('Sheet {sheet}', { sheet: place.sheet });
  return place?.page === undefined ? null : t('Page {page}', { page: place.page });
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'center' });

export function DocumentText({
  deploymentId,
  document: { id, passages: count },
  position,
}: DocumentTextProps) {
  const [from, setFrom] = useState((position ?? 0) - ((position ?? 0) % passagesShown));
  const {
    value: passages,
    problem,
    loading,
  } = useCall('documents.excerpt', { deploymentId, id, from });
  if (problem) return <ProblemBanner problem={problem} />;
  if (!passages || loading) return <Loading>{t('Opening…')}</Loading>;
  const end = from + passages.length;
  return (
    <div className="document-text">
      {from > 0 && (
        <Button onClick={() => setFrom(from - passagesShown)}>{t('Show earlier text')}</Button>
      )}
      {passages.map(({ position: own, kind, text, place }, index) => (
        <Fragment key={own}>
          {partOf(place) !== partOf(passages[index - 1]?.place) && (
            <h3 className="eyebrow">{partOf(place)}</h3>
          )}
          <p
            ref={own === position ? reveal : undefined}
            aria-current={own === position || undefined}
            data-kind={kind}
            dir="auto"
          >
            {place.row !== undefined && <span className="row-number">{place.row}</span>}
            {text}
          </p>
        </Fragment>
      ))}
      {end < count && (
        <Button onClick={() => setFrom(end)}>
          {t('Show later text ({end, number} of {count, number} passages so far)', { end, count })}
        </Button>
      )}
    </div>
  );
}
