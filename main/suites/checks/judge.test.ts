import { expect, test } from 'vitest';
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
const stateOf = (check, seen) => judge(check, seen)?.state ?? 'passed';

test.each([
  [{ kind: 'completes' }, good, 'passed'],
  [{ kind: 'completes' }, cut, 'failed'],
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
  ['**', 'No stars here', false],
  ['**', 'Two **stars**', true],
])('the phrase %j in %j: %s', (phrase, answer, held) => {
  expect(stateOf({ kind: 'contains', phrase }, seenOf(answer))).toBe(held ? 'passed' : 'failed');
  expect(stateOf({ kind: 'avoids', phrase }, seenOf(answer))).toBe(held ? 'failed' : 'passed');
});
