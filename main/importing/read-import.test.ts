import fc from 'fast-check';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { limits } from '#contract/limits';
import { ProblemError } from '#contract/problem';
import { categoriesOf } from '#contract/question';
import { readTurn } from '../analysis/read-turn';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { readBundle } from '../sessions/bundle/read-bundle';
import { writeBundle } from '../sessions/bundle/write-bundle';
import { copiedCommands, probe } from './fixtures/curl-commands';
import {
  answerText,
  chromeEntry,
  chromeMessages,
  harOf,
  safariEntry,
  stream,
} from './fixtures/har';
import { importOf, refusalOf, savedForms, sessionsOf, turnsOf } from './fixtures/importing';
import { readSessions } from './read-recordings';

const har = harOf([{ ...chromeEntry(), _eventSourceMessages: chromeMessages() }, safariEntry()]);
const bundleOf = (sessions) => writeBundle(sessions.map(({ session }) => session));
const bundle = bundleOf(await sessionsOf(har));

test('a cURL command keeps all of its categories', async () => {
  const body = {
    messages: [{ role: 'user', content: 'Fee?' }],
    context: { categoryLabels: ['Identity', 'Fees'] },
  };
  const { question } = await importOf(
    `curl https://genie.example/api/queries/stream -d '${JSON.stringify(body)}'`,
  );
  expect(categoriesOf(question)).toEqual(['Identity', 'Fees']);
});

test('a bundle has the same import keys however it was saved', async () => {
  const keysOf = async (saved) => (await sessionsOf(saved)).map(({ importKey }) => importKey);
  for (const save of Object.values(savedForms)) {
    expect(await keysOf(save(bundle))).toEqual(await keysOf(bundle));
    expect((await turnsOf(save(bundle))).map(({ answer }) => answer)).toEqual([
      answerText,
      answerText,
    ]);
  }
});

test.each([
  ['is empty', '\uFEFF \r\n'],
  ['seems to be an archive (GZ)', gzipSync(har)],
  ['seems to be a document (PDF)', '%PDF-1.7\n1 0 obj'],
  ['seems to be a document (RTF)', String.raw`{\rtf1\ansi data: b'a'}`],
  ['seems to be an image (GIF)', 'GIF89a\x01\0\x01\0'],
  [
    'seems to be binary data, or UTF-16 text with no byte-order mark',
    Buffer.from(stream, 'utf16le'),
  ],
  [
    'seems to be a web page, titled “502 Bad Gateway”',
    '<html><title>502 Bad Gateway</title></html>',
  ],
  ['seems to be a bundle that is damaged or incomplete', bundle.slice(0, -50)],
  ['seems to be a network log from chrome://net-export', '{"constants":{},"events":[]}'],
  ['seems to be a list of questions in JSON', '{"entries":[{"query":"Tax?"}]}'],
  ['seems to be the body of a request, with no reply', '{"messages":"Tax?"}'],
  ['seems to be JSON of another kind', '{"name":"app","log":{"level":"info"}}'],
  [
    'seems to be a request copied as JavaScript',
    'await fetch("https://genie.example/api/queries/stream", {',
  ],
  [
    'seems to be a request copied as PowerShell',
    '$session = 1\nInvoke-WebRequest -Uri "https://a"',
  ],
  ['seems to be a table', savedForms['by PowerShell']('question;language\nTax?;EN')],
  ['seems to be plain text with no frames in it', 'kind: ConfigMap\ndata:\n  a: b'],
])('another file %s', async (words, content) => {
  expect((await refusalOf(content))?.message).toBe(`ticket.txt ${words}.`);
});

test('paths that give no recordings say why', async () => {
  const folder = scratchFolder();
  const [large, command] = [join(folder, 'large.har'), join(folder, 'probe.sh')];
  writeFileSync(large, '');
  truncateSync(large, limits.importBytes + 1);
  writeFileSync(command, probe);
  await expect(readSessions(large)).rejects.toThrow('larger than 256 MiB');
  await expect(readSessions(command)).rejects.toThrow('a question but no reply');
  await expect(readSessions(folder)).rejects.toThrow('is a folder');
  await expect(readSessions(join(folder, 'missing'))).rejects.toThrow('does not exist');
});

describe('whatever the file', { timeout: 60_000 }, () => {
  /** It is refused in words, or it gives turns that can be read, bundled and imported again. */
  async function survives(content) {
    const imported = await importOf(content).catch((error) => {
      expect(error).toBeInstanceOf(ProblemError);
    });
    if (imported?.kind !== 'sessions') return;
    for (const { recording } of imported.sessions.flatMap(({ session }) => session.turns)) {
      expect(readTurn(recording).outcome).not.toBeNull();
    }
    expect(readBundle(JSON.parse(bundleOf(imported.sessions)))).toHaveLength(
      imported.sessions.length,
    );
  }
  const holds = (contents, numRuns) =>
    fc.assert(fc.asyncProperty(contents, survives), { seed: 20261218, numRuns });

  const samples = [
    har,
    bundle,
    stream,
    `$ ${probe}\nHTTP/2 200\r\na: b\r\n\r\n${stream}`,
    ...Object.values(copiedCommands),
  ];
  const splinters = [
    '"',
    "'",
    '\\',
    '^',
    '$',
    '${',
    "$'",
    '`',
    '\n',
    '\r',
    '\0',
    '{',
    '[',
    '}',
    'data: ',
    'curl -',
    'HTTP/2 999\n',
    '--__proto__ ',
    '\ud800',
  ];

  test('random bytes', () => holds(fc.uint8Array({ maxLength: 300 }), 200));

  test('samples with pieces cut out and put in', () => {
    const edit = fc.tuple(fc.nat(), fc.nat(40), fc.constantFrom('', ...splinters));
    const edited = fc
      .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }))
      .map(([sample, edits]) =>
        edits.reduce((text, [place, length, put]) => {
          const at = place % (text.length + 1);
          return text.slice(0, at) + put + text.slice(at + length);
        }, sample),
      );
    return holds(edited, 1000);
  });

  test('HAR files and bundles with a value of any other type', () => {
    const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 0, 1e300, '', null));
    const changed = fc
      .tuple(fc.constantFrom(har, bundle), fc.nat(180), odd)
      .map(([sample, which, value]) => {
        let count = 0;
        return JSON.stringify(JSON.parse(sample), (_key, own) => (count++ === which ? value : own));
      });
    return holds(changed, 600);
  });

  // A pattern that went back over its input would take minutes on these.
  test.each([
    ' ',
    '\n',
    '[',
    '"',
    '\\"',
    "$'",
    '${',
    '^',
    '^ ',
    '$ ',
    'curl -a\n',
    'HTTP/2 200\n',
    'data: ',
    '"token":"',
    '--data ^"',
  ])('a long run of %j', async (piece) => {
    const run = piece.repeat(100_000 / piece.length);
    for (const start of [
      '',
      'curl -d ',
      'curl ^"a^" ',
      'HTTP/2 200\n',
      'data: {}\n',
      '{"log":{"entries":[',
    ]) {
      await survives(start + run);
    }
    await survives(
      harOf([
        chromeEntry({ url: `https://${run}/v1/chatqna`, body: { messages: run }, reply: run }),
      ]),
    );
  });
});
