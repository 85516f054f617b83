import { caseAttachment, latestVerification, savedHistory, stateOf } from '#contract/case-history';
import { caseStateNames, describeEvent } from '#contract/case-wording';
import { t, word } from '#contract/word';
import { detail, facts, table, type Block } from './blocks';

export function caseBlocks(attachments: Record<string, unknown>): Block[] {
  const history = savedHistory(attachments[caseAttachment]);
  if (history.length === 0) return [];
  const rows = history.map((event) => [
    new Date(event.timestamp).toISOString(),
    word(describeEvent(event)),
  ]);
  const latest = latestVerification(history);
  return [
    ...facts({
      [t('Case')]: word(caseStateNames[stateOf(history)]),
      [t('Last verification')]: latest && word(describeEvent(latest)),
    }),
    ...detail(t('History of the case'), table([t('When'), t('What happened')], rows)),
  ];
}
