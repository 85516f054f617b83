import { savedLogs } from '#contract/logs';
import type { TurnSupport } from '#contract/support';
import { supportSummary } from '#contract/support-wording';
import { t, word } from '#contract/word';
import { whereLine } from '../documents/where-line';
import { knownLine } from '../products/genie/log-patterns';
import { detail, facts, table, type Block } from './blocks';

export function supportBlocks(support: TurnSupport | undefined): Block[] {
  if (!support) return [];
  const rows = support.items.flatMap(({ shown, evidence }) => {
    if (!evidence) return [];
    const where = whereLine(evidence.documentName, evidence.place);
    return [[shown.text, where, evidence.text || t('Left out')]];
  });
  return [
    ...facts({
      [t('Figures and names')]: supportSummary(support)
        .map(({ text }) => word(text))
        .join('; '),
    }),
    ...detail(
      t('Where the figures and names stand'),
      table([t('In the answer'), t('Document'), t('Passage')], rows),
    ),
  ];
}

export function logBlocks(attachments: Record<string, unknown>): Block[] {
  const rows = (savedLogs(attachments)?.lines ?? []).flatMap(
    ({ at, service, message, joinedBy }) => {
      const known = knownLine(message);
      const joined = joinedBy === 'id' ? 'id' : t('time alone; it may be another citizen’s');
      return known
        ? [[new Date(at).toISOString(), service, word(known.words), known.matched, joined]]
        : [];
    },
  );
  return detail(
    t('Log lines'),
    table([t('Time'), t('Service'), t('Meaning'), t('Line'), t('Joined by')], rows),
  );
}
