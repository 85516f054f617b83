import { marked } from 'marked';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readObserved } from '../analysis/read-observed';
import { readTurn } from '../analysis/read-turn';
import { explain } from '../causes/fixtures/ministry';
import {
  chunk,
  done,
  metadata,
  recordingOfAnswer,
  recordingOfFrames,
  requestOf,
  source,
} from '../protocol/fixtures/recordings';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { readBundle } from '../sessions/bundle/read-bundle';
import { escalationApi, outputText } from './escalate';
import { healthWith, sessionOf, traceWith } from './fixtures/sessions';
import { redactSessions } from './redact-sessions';

const on = { redact: true, words: [] };
const preview = (sessions, redaction = on) => escalationApi.previewEscalation(sessions, redaction);
const asking = (text, answer = 'Pay 300.', rest = {}) =>
  recordingOfAnswer(answer, { request: requestOf({ text }), ...rest });

test('the summary gives the cause, the next step and the ids; the report adds the evidence', () => {
  const attachments = { health: healthWith('The probe was refused.'), trace: traceWith({}) };
  const session = sessionOf([asking('How much?', ['Pay. [[CO', 'NF:85]]'])], {
    ticket: '4821',
    attachments,
  });
  const { summary } = preview([session]);
  for (const fact of [
    '**1 fault.** An internal marker reached the visible answer.',
    '**Next step:** ChatQnA should have removed it.',
    'Observed in frames 1–2. Hand to: platform team.',
    '| Identity card guide.pdf | f-101 | 0.91 | Identity |',
    '- **Ticket:** 4821',
    '- **Query id:** 48213',
    '- **Trace id:** 0af7651916cd43dd8448eb211c80319c',
    'The reranker is down.',
    '1 span; 1 failed, in chatqna.',
  ]) {
    expect(summary).toContain(fact);
  }
  const report = outputText('report', [session]);
  for (const fact of [
    '<mark>[[CONF:85]]</mark>',
    'The probe was refused.',
    'POST /v1/chatqna',
    '4 frames',
  ]) {
    expect(report).toContain(fact);
  }
});

test('a cause replaces the verdict in all three forms, without a restricted passage', async () => {
  const documents = {
    'Old.md': 'Renewing an identity card costs 300.',
    'New.md': { text: 'Confidential: renewing an identity card costs 350.', state: 'failed' },
  };
  const { explanation } = await explain(documents, { cites: ['Old.md'] });
  const cause = { ...explanation, right: { ...explanation.right, restricted: true } };
  const session = sessionOf([asking('How much?')], { attachments: { cause } });
  const { sessions } = redactSessions([session], on);
  const { summary } = preview([session]);
  for (const text of [summary, outputText('report', sessions), outputText('bundle', sessions)]) {
    expect(text).toContain('“350” is in New.md, a document that failed to ingest.');
    expect(text).toContain('Renewing an identity card costs ');
    expect(text).not.toMatch(/Confidential|no fault was found/);
  }
});

test('users’ text stays text in the summary and the report', () => {
  const hostile =
    '```\n# A | *b* _c_ ~~d~~ <script>x</script><img src=x> ![i](https://e.example) www.e.example &amp; `e` \\';
  const failure = { type: 'error', message: hostile };
  const envelope = { source_documents: [source(hostile, hostile, 0.9, [hostile])] };
  const recordings = [
    asking(hostile, hostile, { envelope }),
    recordingOfFrames([chunk('A'), failure]),
  ];
  const attachments = { health: healthWith(hostile) };
  const session = sessionOf(recordings, {
    title: hostile,
    ticket: hostile,
    notes: hostile,
    tags: [hostile],
    attachments,
  });

  const { summary } = preview([session, sessionOf([asking('Other?')])]);
  const tokens = [];
  marked.walkTokens(marked.lexer(summary), (token) => void tokens.push(token));
  expect(new Set(tokens.map(({ type }) => type))).toEqual(
    new Set([
      'heading',
      'paragraph',
      'strong',
      'text',
      'escape',
      'space',
      'list',
      'list_item',
      'code',
      'table',
    ]),
  );
  expect(tokens.filter(({ type, text }) => type === 'code' && text === hostile)).toHaveLength(3);
  expect(outputText('report', [session])).not.toMatch(/<(?:script|img|a)\b/);
});

test('two sessions come with the comparison of each turn and its re-run', () => {
  const a = sessionOf([asking('Where?', 'Here.'), asking('How much?', 'Pay 300.')]);
  const envelope = { source_documents: [source('f-9', 'Fees 2023.pdf')] };
  const b = sessionOf([asking('How much?', 'Pay 250.', { envelope })], {
    turnsRerunOf: [a.turns[1].id],
  });
  const { summary } = preview([a, b]);
  expect(summary).toContain('## Turn 2 of A compared with turn 1 of B');
  expect(summary).toContain('| Fees 2023.pdf | gained | not cited | rank 1, score 0.90 |');
  expect(summary).toContain('| Figure in the answer | 300 | 250 |');
  expect(summary).toContain('## B: Identity card');
});

test('a title that ends in half an address loses that half', () => {
  const question = `${'Please help. '.repeat(8)}Mail amina.diallo@example.org now.`;
  const session = sessionOf([asking(question)], { title: question });
  expect(session.title).toMatch(/amina\.diall…$/);
  expect(redactSessions([session], on).sessions[0].title).toMatch(/Mail █{11}…$/);
});

test('an id that the trace gives as a user’s goes wherever else it stands', () => {
  const attachments = {
    trace: traceWith({ 'enduser.id': 'issuer#c-7f3a9', 'user.name': 'anonymous' }),
  };
  const session = sessionOf([asking('Who?', ['You are c-7', 'f3a9.'])], {
    notes: 'c-7f3a9 is anonymous',
    attachments,
  });
  const texts = preview([session]).texts.map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['You are ███████.', '███████ is anonymous']));
});

test('the preview lists what went, but shows no credential, even with redaction off', () => {
  const session = sessionOf([asking('Mail a@example.org, or A@example.org, token=abcd1234')]);
  expect(preview([session]).removed).toEqual([
    { kind: 'email', count: 2, examples: ['a@example.org', 'A@example.org'] },
    { kind: 'user-id', count: 1, examples: ['session-1'] },
    { kind: 'token', count: 1, examples: [] },
  ]);
  const off = preview([session], { redact: false, words: [] });
  expect(off.summary).toContain('**Not redacted.**');
  expect(off.summary).toContain('Mail a@example.org, or A@example.org, token=████████');
});

test('what a reader sees through the markup is gone from all three forms', () => {
  const answer = [
    'Dear **Ami',
    'na** Diallo, we have `0712` 345 678, **amina.diallo**@example.org and 1985**0412**.\n\n',
    '| Name | Card |\n|---|---|\n| Diallo | QQ 12 34 56 C |\n\nYou gave 12/04/1985. Pay 1,500 by 18/12/2026.',
  ];
  const session = sessionOf([asking('I was born on 12/04/1985.', answer)], { ticket: '4821397' });
  const redaction = { redact: true, words: ['Amina Diallo'] };
  const { summary, stillReadable, changesDiagnosis } = preview([session], redaction);
  const { sessions } = redactSessions([session], redaction);
  for (const text of [summary, outputText('report', sessions), outputText('bundle', sessions)]) {
    expect(text).not.toMatch(/Ami|iallo|0712|345 678|1985|0412|34 56/);
    expect(text).toContain('Pay 1,500 by 18/12/2026.');
    expect(text).toContain('4821397');
  }
  expect({ stillReadable, changesDiagnosis }).toEqual({
    stillReadable: [],
    changesDiagnosis: false,
  });
});

test('a number that stays as a file’s id is not called removed', () => {
  const envelope = { source_documents: [source('0712345678', 'Letter 07-12-34-56-78.pdf')] };
  const session = sessionOf([asking('Call 0712 345 678.', 'See 0712345678.', { envelope })]);
  const { removed, stillReadable, summary } = preview([session]);
  expect(summary).toContain('Letter ██████████████.pdf');
  expect(stillReadable).toContain('0712 345 678');
  expect(removed.map(({ kind }) => kind)).not.toContain('number');
});

test('the preview says when a marked word takes the name of a source away', () => {
  const session = sessionOf([asking('How much?')]);
  expect(preview([session]).changesDiagnosis).toBe(false);
  expect(preview([session], { redact: true, words: ['guide'] }).changesDiagnosis).toBe(true);
});

test.each([
  ['marker-leak', 'USER', recordingOfAnswer('Pay.\nUSER: Thanks.'), ['user']],
  [
    'translation-changed-figure',
    '345',
    recordingOfFrames([
      chunk('Call her on 0712 345 678.'),
      { type: 'translation', content: 'Appelez-la au 0712 345 687.' },
      metadata(),
      done,
    ]),
    [],
  ],
])(
  '%s is still reported when its text is masked, also after a second export',
  (code, secret, recording, words) => {
    const redaction = { redact: true, words };
    const original = sessionOf([recording]);
    expect(preview([original], redaction).changesDiagnosis).toBe(false);
    const exported = (sessions) =>
      readBundle(
        JSON.parse(outputText('bundle', redactSessions(sessions, redaction).sessions)),
      ).map(({ session }) => session);
    const sessions = exported(exported([original]));
    const { findings, verdict } = readObserved(sessions[0].turns[0]);
    expect(findings[0]).toMatchObject({
      code,
      frames: readTurn(recording).findings[0].frames,
      spans: [],
    });
    expect(verdict.tone).toBe('fault');
    const report = outputText('report', sessions);
    expect(report).toContain('this was found before redaction');
    expect(report).not.toContain(secret);
  },
);

test('a saved file is private, and a place that cannot be written is named', () => {
  const path = join(scratchFolder(), 'bundle.json');
  const save = (path) =>
    escalationApi.saveEscalation([sessionOf([asking('Why?')])], on, { output: 'bundle', path });
  save(path);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ format: 1, redacted: true });
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(() => save(join(path, 'inner.json'))).toThrow('a part of its path is a file');
});
