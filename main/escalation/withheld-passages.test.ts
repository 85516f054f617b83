import { expect, test } from 'vitest';
import {
  bytesLiteral,
  metadata,
  recordingOfAnswer,
  recordingOfFrames,
  requestOf,
  source,
} from '../protocol/fixtures/recordings';
import { savedTurn } from '../support/fixtures/checked-turn';
import { diagnosed } from './diagnosed-sessions';
import { redactSessions } from './redact-sessions';
import { turnBlocks } from './turn-blocks';

const [secret, open] = ['Informants’ pay is 300,\nin "cash".', 'A card takes 14 days.'];
const documents = { pay: { text: secret, restricted: true }, guide: open };
const sources = [source('pay', 'Pay.md'), source('guide', 'Guide.md')];
const withText = [secret, open].map((text, index) => ({ ...sources[index], text }));
const answer = 'Pay 300, and wait 14 days.';
const direct = requestOf({}, 'direct');
const asking = {
  ...direct,
  body: JSON.stringify({ ...JSON.parse(direct.body), include_contexts: true }),
};

function exported({ stored }, redaction = { redact: false, words: [] }) {
  const { sessions } = redactSessions([stored()], redaction);
  const { recording, attachments } = sessions[0].turns[0];
  const [turn] = diagnosed(sessions)[0].turns;
  const reply = Buffer.concat(recording.reads.map(({ bytes }) => bytes)).toString();
  return { turn, text: JSON.stringify([reply, attachments, turnBlocks(turn)]) };
}

test.each([
  ['from the index', recordingOfAnswer(answer, { envelope: { source_documents: sources } })],
  ['sent', recordingOfAnswer(answer, { envelope: { source_documents: withText } })],
  [
    'sent as bytes literals',
    recordingOfFrames([bytesLiteral(answer), metadata({ source_documents: withText }), '[DONE]'], {
      request: asking,
    }),
  ],
])('no export holds a restricted passage, %s', async (_, recording) => {
  const saved = savedTurn(recording);
  await saved.check(documents);
  const { text, turn } = exported(saved);
  expect(text).not.toMatch(/Informants|cash/);
  expect(text).toContain(open);
  expect(turn.support.items.map(({ status }) => status)).toEqual(['supported', 'supported']);
});

test('passages that the console asked for stay out until their documents are known to be open', () => {
  const saved = savedTurn(
    recordingOfAnswer(answer, { envelope: { source_documents: withText }, request: asking }),
  );
  expect(exported(saved).text).not.toMatch(/Informants|A card takes/);
});

test('a figure or name that is redacted in the answer does not live on in its finding', async () => {
  const personal = 'We will call Amina Diallo on 0712 345 678.';
  const saved = savedTurn(recordingOfAnswer(personal, { envelope: { source_documents: sources } }));
  await saved.check(documents);
  const { text, turn } = exported(saved, { redact: true, words: ['Amina Diallo'] });
  expect(turn.findings.map(({ code }) => code)).toEqual(['unsupported-figure', 'unsupported-name']);
  expect(text).not.toMatch(/Amina|345 678/);
});

test('known log lines are still read from a redacted export, and the others are gone', () => {
  const saved = savedTurn(recordingOfAnswer(answer));
  const at = Date.parse('2026-11-02T10:00:01Z');
  const lines = ['No documents found.', 'Query: is my divorce final?'].map((message) => ({
    at,
    level: 'INFO',
    service: 'retriever',
    message,
    joinedBy: 'time',
  }));
  saved.store.attach(saved.id, 'logs', {
    format: 1,
    fetchedAt: at,
    backendOnly: false,
    partial: false,
    lines,
  });
  const { text } = exported(saved, { redact: true, words: [] });
  expect(text).toContain('The search returned no passage.');
  expect(text).not.toContain('divorce');
});
