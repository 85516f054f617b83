import {
  causeNames,
  experimentNames,
  stepNames,
  type Explanation,
  type QuotedPassage,
} from '#contract/cause';
import { ownerNames } from '#contract/finding';
import { definePhrases, firstFew } from '#contract/phrase';
import { t, word } from '#contract/word';
import { whereLine } from '../documents/where-line';
import { facts, quote, table, type Block } from './blocks';

const says = definePhrases('causeReport', {
  passed: 'yes',
  failed: 'no',
  unknown: 'unknown',
  observed: 'observed',
  suspected: 'suspected',
});

export function passageBlocks(label: string, passage: QuotedPassage | null): Block[] {
  if (!passage) return [];
  const { documentName, place, document, restricted, text, marks } = passage;
  const where = whereLine(documentName, place, document?.status);
  return restricted
    ? facts({
        [label]: t('{where}. The document is restricted, so its passage is left out.', { where }),
      })
    : [...facts({ [label]: where }), ...quote(t('Passage'), text, marks)];
}

/** These take the place of the turn's verdict. */
export function causeBlocks(explanation: Explanation): Block[] {
  const { cause, basis, owner, complaint, wrongValue, steps, unread, tried } = explanation;
  const tone = cause === 'already-right' || cause === 'unknown' ? 'neutral' : 'fault';
  return [
    {
      kind: 'sentence',
      lead: `${word(causeNames[cause])}.`,
      text: word(explanation.message),
      tone,
    },
    { kind: 'sentence', lead: t('Next step:'), text: word(explanation.nextStep) },
    ...facts({
      [t('Should say')]: complaint.shouldSay,
      [t('Said')]: wrongValue?.text,
      [t('Cause')]: `${cause}, ${word(says[basis])}`,
      [t('Hand to')]: word(ownerNames[owner]),
      [t('Not searched')]: firstFew(unread).map(word).join(', '),
      [t('Experiment')]:
        tried && `${word(experimentNames[tried.experiment])}. ${word(tried.result)}`,
    }),
    ...passageBlocks(t('The wrong value is in'), explanation.wrong),
    ...passageBlocks(t('The right value is in'), explanation.right),
    ...table(
      [t('Step'), t('Passed'), t('Evidence')],
      steps.map(({ id, result, evidence }) => [
        word(stepNames[id]),
        result === 'not-reached' ? '–' : word(says[result]),
        word(evidence ?? ''),
      ]),
    ),
  ];
}
