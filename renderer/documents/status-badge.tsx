import type { DocumentRecord, IngestionState } from '#contract/documents';
import type { Tone } from '#contract/finding';
import { Badge } from '../ui/badge';
import { t } from '../ui/labels';

const states: Record<IngestionState, { label: string; tone: Tone }> = {
  ingested: { label: t('Ingested'), tone: 'good' },
  incomplete: { label: t('Ingested with warnings'), tone: 'warning' },
  pending: { label: t('Not ingested'), tone: 'warning' },
  ingesting: { label: t('Ingesting'), tone: 'neutral' },
  failed: { label: t('Ingestion failed'), tone: 'fault' },
  retracted: { label: t('Retracted'), tone: 'neutral' },
  unknown: { label: '', tone: 'neutral' },
};

/** Nothing for a file in a folder, which has no status. */
export function StatusBadge({ document }: { document: Pick<DocumentRecord, 'state' | 'status'> }) {
  const { label, tone } = states[document.state];
  const shown = label || document.status;
  return shown ? <Badge tone={tone}>{shown}</Badge> : null;
}
