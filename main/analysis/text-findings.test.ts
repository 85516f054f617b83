import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limits } from '#contract/limits';
import { hostileRepeats } from './fixtures/hostile-repeats';
import { askedIn } from './fixtures/replies';
import { translated } from './fixtures/test-texts';
import texts from './fixtures/texts.json';
import { readTurn } from './read-turn';
import { redactRecording } from './redaction/redact-recording';
import { Redactor } from './redaction/redactor';

const codesOf = (recording) => readTurn(recording).findings.map(({ code }) => code);

const recordingOf = ({ language, english, answer }, added = '') =>
  english
    ? translated(english + added, answer + added, language)
    : askedIn(language, answer + added);

test.each(texts)('$name gets exactly $finding', (example) => {
  expect(codesOf(recordingOf(example))).toEqual(example.finding ? [example.finding] : []);
});

const redacted = (recording) =>
  redactRecording(recording, new Redactor({ redact: true, words: ['Amina Diallo', 'district'] }));

test.each(texts)('redaction leaves the findings of $name as they were', (example) => {
  for (const added of ['', '\n\n**Amina Diallo**, amina@example.org, +254 712 345 678.']) {
    const recording = recordingOf(example, added);
    expect(codesOf(redacted(recording))).toEqual(codesOf(recording));
  }
});

test.each([
  askedIn('EN', 'Dial *144*0712345678*1# to pay.'),
  askedIn('EN', 'Write to Amina Diallo.She will answer you.'),
  askedIn('EN', 'Sorry, Amina Diallo. I do not have that information.'),
  translated('Call 0712 345 678 and pay 300.', 'Appelez le 07 12 34 56 78 et payez 3000.'),
  translated('Your number is 19850412.', 'Votre numéro est 19 850 412.'),
])('redaction leaves the findings of text that touches a secret, case %#', (recording) => {
  expect(codesOf(redacted(recording))).toEqual(codesOf(recording));
});

test('the spans of every finding are in order, apart and inside the answer', () => {
  const pieces = [...texts.map(({ answer }) => answer.slice(-30)), ...'*_~`<>|[]\\\n\r█'];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 30 });
  const holds = (parts) => {
    const { answer, findings } = readTurn(translated('Pay 300.', parts.join('')));
    for (const { spans } of findings) {
      const edges = [0, ...spans.flatMap(({ start, end }) => [start, end]), answer.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    }
  };
  fc.assert(fc.property(text, holds), { seed: 13, numRuns: 200 });
});

/** Work that grows with the square of the length would take minutes on these, and time out. */
test.each(hostileRepeats)('reads %j, repeated up to the limit', (piece) => {
  const text = piece.repeat((limits.shownAnswerCharacters - 100) / piece.length) + '.';
  expect(readTurn(translated(text, text))).toMatchObject({ outcome: 'complete', answer: text });
});
