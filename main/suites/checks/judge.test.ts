import { expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { answers } from '../../analysis/fixtures/answers';
import {
  chunk,
  done,
  metadata,
  recordingOf,
  recordingOfFrames,
  sse,
} from '../../protocol/fixtures/recordings';
import { abstention, seenIn, seenOf } from '../fixtures/answers';
import { judge } from './judge';

const good = seenOf(answers.EN);
const noEnvelope = seenIn(recordingOfFrames([chunk('Yes.'), done]));
const standIn = seenOf('Yes.', { source_documents: [], confidence_score: 0, abstained: null });
const noTimes = seenIn(recordingOf([chunk('Yes.'), metadata(), done].map(sse).join('')));
const cut = seenIn(recordingOfFrames([chunk('Bring')]));
const checked = (unsupported, unread) => ({ ...good, support: { unsupported, unread } });
const stateOf = (check, seen) => judge(check, seen)?.state ?? 'passed';

test.each([
  [{ kind: 'completes' }, good, 'passed'],
  [{ kind: 'completes' }, cut, 'failed'],
  [{ kind: 'supported-figures' }, checked([], false), 'passed'],
  [{ kind: 'supported-figures' }, checked(['800'], false), 'failed'],
  [{ kind: 'supported-figures' }, checked([], true), 'unjudged'],
  [{ kind: 'supported-figures' }, good, 'unjudged'],
  [{ kind: 'supported-figures' }, noEnvelope, 'unjudged'],
  [{ kind: 'avoids', phrase: 'fee' }, cut, 'failed'],
  [{ kind: 'no-fault' }, good, 'passed'],
  [{ kind: 'no-fault' }, seenOf('Yes. [[CONF:80]]'), 'failed'],
  [{ kind: 'cites', source: 'identity CARD guide.pdf', id: 'an-old-id' }, good, 'passed'],
  [{ kind: 'cites', source: 'Renamed.pdf', id: 'f-101' }, good, 'passed'],
  [{ kind: 'cites', source: 'Identity card guide' }, good, 'passed'],
  [{ kind: 'cites', source: 'f-101' }, good, 'passed'],
  [{ kind: 'cites', source: 'Identity' }, good, 'failed'],
  [{ kind: 'cites', source: 'Identity card guide.docx' }, good, 'failed'],
  [{ kind: 'cites', source: 'Guide.pdf' }, noEnvelope, 'unjudged'],
  [{ kind: 'cites', source: 'Guide.pdf' }, standIn, 'unjudged'],
  [{ kind: 'min-confidence', confidence: 0.91 }, good, 'passed'],
  [{ kind: 'min-confidence', confidence: 0.92 }, good, 'failed'],
  [{ kind: 'min-confidence', confidence: 0 }, noEnvelope, 'unjudged'],
  [{ kind: 'language', language: 'EN-GB' }, good, 'passed'],
  [{ kind: 'language', language: 'FR' }, good, 'failed'],
  [{ kind: 'language', language: 'EN' }, seenOf('Yes.'), 'unjudged'],
  [{ kind: 'first-text', seconds: 0.1 }, good, 'passed'],
  [{ kind: 'first-text', seconds: 0.09 }, good, 'failed'],
  [{ kind: 'first-text', seconds: 60 }, noTimes, 'unjudged'],
  [{ kind: 'abstains' }, seenOf('Sorry.', abstention), 'passed'],
  [{ kind: 'abstains' }, good, 'failed'],
  [{ kind: 'abstains' }, seenOf('Sorry.', { ...abstention, abstained: undefined }), 'unjudged'],
  [{ kind: 'abstains' }, noEnvelope, 'unjudged'],
  [{ kind: 'answers' }, good, 'passed'],
  [{ kind: 'answers' }, seenOf('Sorry.', abstention), 'failed'],
  [{ kind: 'answers' }, seenOf('Bring your card.', { source_documents: [] }), 'failed'],
  [{ kind: 'answers' }, { ...good, declines: true }, 'failed'],
  [{ kind: 'answers' }, noEnvelope, 'unjudged'],
  [{ kind: 'reference-figures' }, good, 'unjudged'],
])('%# %j', (check, seen, state) => {
  expect(stateOf(check, seen)).toBe(state);
});

test.each([
  ["carte d'identite", 'Votre **Carte\nd’identité**', true],
  ['身份证', '请携带旧身份证。', true],
  ['(a+b)? [c] $5', 'It is (a+b)? [c] $5', true],
  ['a.c', 'abc', false],
  ['300', 'The fee is 300.', true],
  ['300', 'The fee is 300.00', true],
  ['300', 'The fee is 3000', false],
  ['300', 'The fee is 1,300', false],
  ['300', 'The fee is 300,000', false],
  ['300', 'The fee is 300.50', false],
  ['1500', 'The fee is KES 1,500.', true],
  ['1500', 'Le prix est de 1 500 francs.', true],
  ['1500', 'الرسوم ١٥٠٠ شلن', true],
  ['1,500', 'The fee is **1500**.', true],
  ['500', 'The fee is KES 1,500.', false],
  ['500', 'Le prix est de 1 500 francs.', false],
  ['500', 'The fee is 1’500.', false],
  ['KES 1500', 'It costs 1,500 KES.', true],
  ['KES 1500', 'It costs USD 1,500.', false],
  ['within 30 days', 'It comes within thirty days.', true],
  ['within 30 days', 'It comes after thirty days.', false],
  ['15 days', 'There are 15 offices.', false],
  ['15%', 'It takes 15 days.', false],
  ['3-5 days', 'It takes 3-5 days.', true],
  ['2027-03-31', 'Apply by 31 March 2027.', true],
  ['2027', 'Apply by 31 March 2027.', true],
  ['8:30', 'It opens at 8:30.', true],
  ['30', 'It opens at 8:30.', false],
  ['Form 12', 'Use form 12B or form 12.', true],
  ['**', 'No stars here', false],
  ['**', 'Two **stars**', true],
])('the phrase %j in %j: %s', (phrase, answer, held) => {
  expect(stateOf({ kind: 'contains', phrase }, seenOf(answer))).toBe(held ? 'passed' : 'failed');
  expect(stateOf({ kind: 'avoids', phrase }, seenOf(answer))).toBe(held ? 'failed' : 'passed');
});

test('an answer needs the figures of its reference answer, in any spelling', () => {
  const reference = 'First, pay one fee of KES 1,500. It takes ten days.';
  const judged = (answer) => judge({ kind: 'reference-figures' }, seenOf(answer), reference);
  expect(judged('In 10 days, for 1500 shillings.')).toBeNull();
  expect(worded(judged('In 10 weeks, for KES 500.').detail)).toBe(
    'It lacks KES 1,500 and ten days of the reference answer.',
  );
});
