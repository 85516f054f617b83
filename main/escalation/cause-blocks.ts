import {
  causeNames,
  experimentNames,
  stepNames,
  type Explanation,
  type QuotedPassage,
} from '#contract/cause';
import { placeWords } from '#contract/documents';
import { ownerNames } from '#contract/finding';
import { firstFew } from '#contract/phrase';
import { word } from '#contract/word';
import { facts, quote, table, type Block } from './blocks';

const results = { passed: 'yes', failed: 'no', unknown: 'unknown', 'not-reached': '–' };

function passageBlocks(label: string, passage: QuotedPassage | null): Block[] {
  if (!passage) return [];
  const { documentName, place, document, restricted, text, marks } = passage;
  const where = [documentName, word(placeWords(place) ?? ''), document?.status]
    .filter(Boolean)
    .join(' · ');
  return restricted
    ? facts({ [label]: `${where}. The document is restricted, so its passage is left out.` })
    : [...facts({ [label]: where }), ...quote('Passage', text, marks)];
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
    { kind: 'sentence', lead: 'Next step:', text: word(explanation.nextStep) },
    ...facts({
      'Should say': complaint.shouldSay,
      Said: wrongValue?.text,
      Cause: `${cause}, ${basis}`,
      'Hand to': word(ownerNames[owner]),
      'Not searched': firstFew(unread).map(word).join(', '),
      Experiment: tried && `${word(experimentNames[tried.experiment])}. ${word(tried.result)}`,
    }),
    ...passageBlocks('The wrong value is in', explanation.wrong),
    ...passageBlocks('The right value is in', explanation.right),
    ...table(
      ['Step', 'Passed', 'Evidence'],
      steps.map(({ id, result, evidence }) => [
        word(stepNames[id]),
        results[result],
        word(evidence ?? ''),
      ]),
    ),
  ];
}
