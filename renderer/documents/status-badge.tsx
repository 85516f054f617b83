import type { DocumentRecord, IngestionState } from '#contract/documents';
import type { Tone } from '#contract/finding';
import { Badge } from '../ui/badge';

const states: Record<IngestionState, { label: string; tone: Tone }> = {
  ingested: { label: 'Ingested', tone: 'good' },
  incomplete: { label: 'Ingested with warnings', tone: 'warning' },
  pending: { label: 'Not ingested', tone: 'warning' },
  ingesting: { label: 'Ingesting', tone: 'neutral' },
  failed: { label: 'Ingestion failed', tone: 'fault' },
  retracted: { label: 'Retracted', tone: 'neutral' },
  unknown: { label: '', tone: 'neutral' },
};

/** Nothing for a file in a folder, which has no status. */
export function StatusBadge({ document }: { document: Pick<DocumentRecord, 'state' | 'status'> }) {
  const { label, tone } = states[document.state];
  const shown = label || document.status;
  return shown ? <Badge tone={tone}>{shown}</Badge> : null;
}
