import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bytesOf,
  metadata,
  recordingOfFrames,
  requestOf,
  source,
  splitAt,
} from '../protocol/fixtures/recordings';
import { readBundle } from '../sessions/bundle/read-bundle';
import { escalationApi, outputText } from './escalate';
import { dialects } from './fixtures/dialects';
import { healthWith, sessionOf, traceWith } from './fixtures/sessions';
import { diagnosed } from './diagnosed-sessions';
import { redactSessions } from './redact-sessions';

/** The zero of each of Unicode's digit scripts. */
const zeros = Array.from({ length: 0x20000 }, (_, code) => code)
  .filter((code) => /\p{Nd}/u.test(String.fromCodePoint(code)))
  .filter((_, index) => index % 10 === 0);

// Secrets are spelled with characters that nothing else in the reply starts a word with, so that
// even one that survives in a frame of its own is seen.
const spelled = (letters, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });

const number = fc
  .tuple(
    fc.constantFrom(0x30, 0x660, 0x6f0, 0x9e6, 0xe50, 0xff10),
    fc.constantFrom(...zeros),
    fc.boolean(),
  )
  .map(([common, any, isCommon]) => (isCommon ? common : any))
  .chain((zero) =>
    fc.array(spelled(String.fromCodePoint(zero + 5, zero + 7), 3, 4), {
      minLength: 3,
      maxLength: 4,
    }),
  )
  .chain((groups) => fc.constantFrom('', ' ', '-', '\u00a0').map((gap) => groups.join(gap)));
const ascii = spelled('JKQZ', 10, 14);
const name = spelled('ЖЩЮ', 4, 8);

const planted = fc.oneof(
  { weight: 4, arbitrary: number.map((secret) => ({ secret })) },
  fc
    .tuple(spelled('JKQЖ', 4, 9), ascii)
    .map(([local, host]) => ({ secret: `${local}@${host}.QZ` })),
  fc.tuple(ascii, ascii).map((parts) => ({ secret: `eyJ${parts.join('.')}` })),
  ascii.map((secret) => ({ secret, before: 'https://files.example/a.pdf?X-Amz-Signature=' })),
  ascii.map((secret) => ({ secret, before: 'https://id.example/realms/genie#' })),
  name.map((secret) => ({ secret, words: [secret.toLowerCase()] })),
);

const sentence = (before, secret) =>
  `Pay 1 200 000 by 18/12/2026 (“é”, 0.91), then use ${before}${secret} today.\nThank you.`;

function cut(text, places) {
  const characters = Array.from(text);
  const cuts = [0, ...new Set(places.map((place) => place % characters.length))].sort(
    (a, b) => a - b,
  );
  return cuts
    .map((start, index) => characters.slice(start, cuts[index + 1]).join(''))
    .filter(Boolean);
}

function sessionWith(text, wireOf, frameCuts, readCuts) {
  const passage = { ...source('1734567890123', 'Fees 2026.xlsx'), text, url: text };
  const bytes = bytesOf(
    wireOf(cut(text, frameCuts), metadata({ source_documents: [passage], novel: [text] })),
  );
  const request = requestOf({ text, history: [{ role: 'assistant', content: text }] });
  const recording = recordingOfFrames([], {
    request: {
      ...request,
      url: `${request.url}?q=${encodeURIComponent(text)}`,
      headers: { ...request.headers, referer: text },
    },
    response: { status: 200, headers: { location: encodeURI(text) }, atMs: 1 },
    reads: splitAt(
      bytes,
      readCuts.map((place) => place % bytes.length),
    ).map((read, index) => ({ ...read, atMs: 10 * index + 10 })),
    ending: {
      kind: 'dropped',
      atMs: 900,
      problem: { code: 'reset', message: text, nextStep: text },
    },
  });
  const attachments = {
    health: healthWith(text),
    trace: traceWith({ input: JSON.stringify({ messages: [text] }) }),
    other: { [text]: [[text]] },
  };
  const session = sessionOf([recording], {
    id: 'a',
    createdAt: 0,
    ticket: text,
    notes: text,
    tags: [text],
    attachments,
  });
  return { ...session, title: text };
}

const stringsIn = (value) =>
  typeof value === 'object' && value
    ? Object.entries(value).flat().flatMap(stringsIn)
    : [String(value)];

/** Undoes each kind of escape with other code than the redactor's. */
const unescaped = (text) =>
  text
    .replace(/\\+u([\da-f]{4})/g, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/(?:(?:\\+x|%)[\da-f]{2})+/gi, (run) =>
      Buffer.from(run.replace(/\\+x|%/g, ''), 'hex').toString(),
    );

function outputsOf(original, words) {
  const redaction = { redact: true, words };
  const { sessions } = redactSessions([original], redaction);
  const { summary, texts: shown } = escalationApi.previewEscalation([original], redaction);
  const bundle = outputText('bundle', sessions);
  const reopened = readBundle(JSON.parse(bundle)).map(({ session }) => session);
  const wire = Buffer.concat(
    reopened[0].turns[0].recording.reads.map(({ bytes }) => bytes),
  ).toString();
  const [turn] = diagnosed(reopened)[0].turns;
  const texts = [
    summary,
    outputText('report', sessions),
    bundle,
    wire,
    ...stringsIn([shown, turn]),
  ];
  return { turn, wire: unescaped(wire), all: unescaped(texts.join('\n')) };
}

const shapeOf = ({
  outcome,
  dialect,
  frames,
  timing,
  findings,
  envelope,
  traceId,
  queryId,
  problem,
}) => ({
  outcome,
  dialect,
  timing,
  traceId,
  queryId,
  problem: problem?.code,
  frames: frames.map(({ atMs, kind, text }) => [atMs, kind, text.length]),
  findings: findings.map(({ code, frames }) => [code, frames]),
  sources: envelope?.sources.map(({ id, name, score }) => [id, name, score]),
});

const places = fc.oneof(
  fc.array(fc.nat(), { maxLength: 30, size: 'max' }),
  fc.constant(Array.from({ length: 160 }, (_, place) => place)),
);

test.each(Object.entries(dialects))(
  'no planted secret is in any output, however it was split: %s',
  (_, wireOf) => {
    const property = fc.property(
      planted,
      places,
      places,
      ({ secret, before = '', words = [] }, frameCuts, readCuts) => {
        const original = sessionWith(sentence(before, secret), wireOf, frameCuts, readCuts);
        const { turn, wire, all } = outputsOf(original, words);

        const telling = [...new Set(secret.replace(/[\s.@-]|^eyJ/g, ''))].join('');
        expect(wire).not.toMatch(new RegExp(`(?<!\\d)[${telling}]`, 'u'));
        // Ids and the report's colours may hold a few of the same digits.
        expect(all.replace(/[\da-f]{8}-[\da-f-]{27}|<style>[^<]*/g, '')).not.toMatch(
          new RegExp(`[${telling}]{3}`, 'u'),
        );

        expect(shapeOf(turn)).toEqual(shapeOf(diagnosed([original])[0].turns[0]));
        expect(turn.question.text).toBe(sentence(before, '█'.repeat(secret.length)));
      },
    );
    fc.assert(property, { seed: 5, numRuns: 40 });
  },
  60_000,
);
