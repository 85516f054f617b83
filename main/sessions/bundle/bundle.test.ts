import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ProblemError } from '#contract/problem';
import { readTurn } from '../../analysis/read-turn';
import { recordingOfFrames } from '../../protocol/fixtures/recordings';
import { storeIn } from '../store/fixtures/stored';
import { outputText } from '../../escalation/escalate';
import { sessionOf } from '../../escalation/fixtures/sessions';
import { redactSessions } from '../../escalation/redact-sessions';
import { isBundle, readBundle } from './read-bundle';
import { writeBundle } from './write-bundle';

/** Never write this file again: it stands for the bundles that people already have. */
const format1 = () =>
  JSON.parse(
    readFileSync(
      new URL('../../../e2e/fixtures/format-1/files/short-bundle.json', import.meta.url),
      'utf8',
    ),
  );
const sessionsOf = (json) => readBundle(json).map(({ session }) => session);

test('a bundle of format 1 opens', () => {
  expect(isBundle(format1())).toBe(true);
  const [original, rerun] = sessionsOf(format1());
  expect(original).toMatchObject({
    title: 'Identity card',
    ticket: '4821',
    notes: 'Reported by phone.',
    tags: ['fees'],
    redacted: true,
  });
  expect(original.turns[0]).toMatchObject({
    deploymentName: 'Production',
    attachments: {
      health: { services: [{ state: 'down' }] },
      trace: { spans: [{ service: 'chatqna' }] },
    },
  });
  expect(rerun).toMatchObject({ rerunOf: original.id, turns: [{ rerunOf: original.turns[0].id }] });

  expect(
    [...original.turns, ...rerun.turns].map(({ recording }) => readTurn(recording)),
  ).toMatchObject([
    {
      outcome: 'complete',
      question: { text: 'How do I renew my identity card? Call ███████████████.' },
      answer: 'Pay 300. We will call ███████████████. [[CONF:85]]',
      findings: [{ code: 'marker-leak', frames: [1, 2] }],
      timing: { firstTextMs: 1240, totalMs: 1320 },
      queryId: '48213',
      traceId: '0af7651916cd43dd8448eb211c80319c',
    },
    { outcome: 'failed', problem: { code: 'connection-refused' } },
    {
      dialect: 'bytes',
      answer: 'Payez 250 €.',
      envelope: { sources: [{ id: 'f-9', name: 'Fees 2023.pdf', score: 0.91 }] },
      timing: { firstTextMs: 1000.5 },
    },
  ]);
});

test('any bytes and times come back as they went in', () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: 'binary' }).map((text) => new TextEncoder().encode(`\uFEFF${text}`)),
  );
  const reads = fc.array(
    fc.record({ atMs: fc.option(fc.double({ min: 0, max: 1e6, noNaN: true })), bytes }),
  );
  const property = fc.property(reads, (reads) => {
    const recording = recordingOfFrames([], { reads });
    const [session] = sessionsOf(JSON.parse(writeBundle([sessionOf([recording])])));
    expect(session.turns[0].recording).toEqual(recording);
  });
  fc.assert(property, { seed: 1 });
});

test('importing twice makes no duplicate, and a redacted copy stands beside its original', async () => {
  const store = storeIn();
  const add = (json) =>
    Promise.all(
      readBundle(json).map(({ session, importKey }) => store.addSession(session, importKey)),
    );
  const alone = format1();
  alone.sessions.pop();
  const [{ id }] = await add(alone);
  const both = await add(format1());
  expect(both).toMatchObject([{ id, added: false }, { added: true }]);
  expect(store.session(both[1].id).rerunOf).toBe(id);

  const { sessions } = redactSessions([store.storedSession(id)], {
    redact: true,
    words: ['phone'],
  });
  expect(await add(JSON.parse(writeBundle(sessions)))).toMatchObject([{ added: true }]);
  expect(store.session(id).notes).toBe('Reported by phone.');
  store.close();
});

test('repeats stay together without their original, and no local id leaves', () => {
  const repeats = [recordingOfFrames([]), recordingOfFrames([])];
  const text = writeBundle([
    sessionOf(repeats, { id: 'local-2', turnsRerunOf: ['local-1', 'local-1'] }),
  ]);
  const [first, second] = sessionsOf(JSON.parse(text))[0].turns;
  expect(first.rerunOf).toEqual(expect.any(String));
  expect(second.rerunOf).toBe(first.rerunOf);
  expect(text).not.toContain('local-');
});

test('credentials that were put into a bundle are dropped', () => {
  const bundle = format1();
  const { request, response } = bundle.sessions[0].turns[0].recording;
  request.url = 'https://a:PLANTED@genie.example/api/queries/stream?access_token=PLANTED';
  request.headers.Authorization = 'Bearer PLANTED';
  response.headers['Set-Cookie'] = 'sid=PLANTED';
  expect(JSON.stringify(readBundle(bundle))).not.toContain('PLANTED');
});

test('a newer format is refused as such, and damage is located', () => {
  expect(() => readBundle({ ...format1(), format: 2, sessions: 'new shape' })).toThrow(
    'This bundle has format 2, and this version of the console reads up to format 1.',
  );
  const damaged = format1();
  damaged.sessions[1].turns[0].recording.reads[0].base64 = '?';
  expect(() => readBundle(damaged)).toThrow('damaged at sessions[1].turns[0].recording.reads[0]');

  const deep = format1();
  deep.sessions[0].turns[0].attachments.trace = JSON.parse(
    '['.repeat(100_000) + ']'.repeat(100_000),
  );
  expect(() => readBundle(deep)).toThrow('nested too deeply');
});

const pathsIn = (value, path = []) =>
  Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => [
    [...path, key],
    ...pathsIn(inner, [...path, key]),
  ]);

test('a mutated bundle is refused clearly, or else can be stored, read and escalated', async () => {
  const store = storeIn();
  const oddities = fc.constantFrom(
    undefined,
    null,
    -1,
    1e308,
    2 ** 53,
    '',
    '\ud800',
    '\0',
    'a',
    'b',
    'a-0',
    [],
    {},
    JSON.parse('{"__proto__":"x"}'),
  );
  const mutation = fc.tuple(
    fc.constantFrom(...pathsIn(format1())),
    fc.oneof(oddities, fc.jsonValue(), fc.string({ unit: 'binary' }), fc.nat()),
  );
  const seen = { opened: 0, refused: 0 };

  const property = fc.asyncProperty(
    fc.array(mutation, { minLength: 1, maxLength: 2 }),
    async (mutations) => {
      const bundle = format1();
      for (const [path, value] of mutations) {
        const parent = path.slice(0, -1).reduce((outer, key) => outer?.[key], bundle);
        if (typeof parent === 'object' && parent) parent[path.at(-1)] = structuredClone(value);
      }
      let imported;
      try {
        imported = readBundle(JSON.parse(JSON.stringify(bundle)));
      } catch (error) {
        expect(error).toBeInstanceOf(ProblemError);
        seen.refused++;
        return;
      }
      const stored = await Promise.all(
        imported.map(async ({ session, importKey }) =>
          store.storedSession((await store.addSession(session, importKey)).id),
        ),
      );
      const { sessions } = redactSessions(stored, { redact: true, words: [] });
      expect(outputText('report', sessions)).toContain('</html>');
      expect(sessionsOf(JSON.parse(outputText('bundle', sessions)))).toHaveLength(imported.length);
      seen.opened++;
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 400 });
  store.close();
  expect(Math.min(seen.opened, seen.refused)).toBeGreaterThan(50);
}, 60_000);
