import type { ReactNode } from 'react';
import type { QuotedPassage } from '#contract/cause';
import { placeWords } from '#contract/documents';
import { date, score } from '#contract/format';
import { word } from '#contract/word';
import { PassageText } from '../documents/passage-text';
import { StatusBadge } from '../documents/status-badge';
import { Badge } from '../ui/badge';
import { t } from '../ui/labels';
import { DocumentLink } from './document-link';

type Shown = Pick<QuotedPassage, 'documentId' | 'documentName' | 'text' | 'marks' | 'place'> &
  Partial<Pick<QuotedPassage, 'document' | 'cited' | 'restricted'>>;

interface PassageCardProps {
  passage: Shown;
  deploymentId: string | undefined;
  /** The colour of its marks. */
  tone: 'good' | 'warning';
  children?: ReactNode;
}

export function PassageCard({ passage, deploymentId, tone, children }: PassageCardProps) {
  const { document, cited, restricted, text } = passage;
  const uploaded =
    document?.uploadedAt && t('uploaded {date}', { date: date(document.uploadedAt) });
  const where = [word(placeWords(passage.place) ?? ''), uploaded].filter(Boolean).join(' · ');
  return (
    <div className="card passage-card" data-tone={tone}>
      <div className="row">
        <DocumentLink deploymentId={deploymentId} passage={passage} />
        {document && <StatusBadge document={document} />}
        {cited && (
          <Badge tone="accent">
            {cited.score === null ? t('Cited') : t('Cited, {score}', { score: score(cited.score) })}
          </Badge>
        )}
        {cited === null && <Badge>{t('Not cited')}</Badge>}
        {restricted && <Badge title={t('Exports leave its passages out')}>{t('Restricted')}</Badge>}
      </div>
      {where && <p className="muted passage-place">{where}</p>}
      {text ? (
        <PassageText text={text} marks={passage.marks} />
      ) : (
        <p className="muted">{t('The passage was left out of the export.')}</p>
      )}
      {children}
    </div>
  );
}
