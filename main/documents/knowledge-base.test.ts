import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { deploymentSchema } from '#contract/deployment';
import { worded } from '#contract/fixtures/worded';
import { readFigures } from '../analysis/figures/read-figures';
import { listen } from '../demo/http/listen';
import { Connection } from '../deployment/connection';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { Listeners } from '../runtime/listeners';
import { Database } from '../storage/database';
import { Documents } from './documents';
import { repository } from './fixtures/repository';
import { documentIndex } from './index/document-index';
import { readForIndex } from './read-for-index';

vi.mock('../deployment/network', () => import('../deployment/fixtures/node-network'));

const unpaced = { takeSlot: () => null, noteFilesLimit() {}, hold() {} };

function openDocuments(dataFolder = scratchFolder()) {
  const index = documentIndex(join(dataFolder, 'documents.db'));
  const workers = {
    inIndex: async (job) => job(index),
    readInTurn: readForIndex,
    readAtOnce: readForIndex,
  };
  const deployments = { removed: new Listeners() };
  return {
    documents: new Documents({ dataFolder, workers, deployments, pacing: unpaced }),
    deployments,
    dataFolder,
  };
}

async function served(files, replies = {}) {
  const server = repository(files, replies);
  const listener = await listen();
  onTestFinished(listener.close);
  listener.serve(server.handle);
  const settings = { id: 'd', name: 'D', address: listener.origin, route: 'backend', signIn: null };
  const connection = new Connection(deploymentSchema.parse(settings), () => null);
  const opened = openDocuments();
  return { ...server, ...opened, connection, base: opened.documents.ofConnection(connection) };
}

const file = (id, content, more = {}) => ({ id, name: `${id}.md`, content, ...more });
const many = (count) => Array.from({ length: count }, (_, at) => file(`f${at}`, `Leaflet ${at}.`));
const texts = (passages) => passages.map(({ text }) => text);
const figure = (text) => readFigures(text, 'en')[0];

test('finds a figure in any spelling, a phrase in any form, and prefers what is about the question', async () => {
  const { base } = await served([
    file('dogs', '# Dog licences\n\nThe fee is KES 1,200.\n\nWait 14 days.\n\nTax is 15%.'),
    file(
      'cards',
      '# Renewal of identity cards\n\nIt costs 1 200 shillings. Bring two photographs.',
    ),
    file('other', 'It costs 31,200.', { name: 'بطاقة’.txt' }),
  ]);
  await base.update();
  const fees = await base.withFigure(figure('1200'), { about: 'renewing my card' });
  expect(fees.map(({ documentId }) => documentId)).toEqual(['cards', 'dogs']);
  expect(texts(await base.withFigure(figure('two weeks')))).toEqual(['Wait 14 days.']);
  expect(await base.withFigure(figure('15 days'))).toEqual([]);
  expect(await base.withPhrase('bringing two photograph')).toMatchObject([
    { marks: [{ start: 26, end: 47 }] },
  ]);
  expect(texts(await base.search('dog 1200'))).toEqual(['The fee is KES 1,200.']);
  expect(await base.search('31200')).toMatchObject([{ documentName: 'بطاقة’.txt' }]);
  expect(await base.search('200')).toEqual([]);
  expect((await base.rank('photographs of zebras'))[0].documentId).toBe('cards');
  for (const odd of ['', '"', 'NEAR(a b) OR *', 'text: ^-', '\0'])
    expect(await base.search(odd)).toEqual([]);
});

test('fetches again only what changed, and drops what was deleted or restricted', async () => {
  const files = ['same', 'edited', 'deleted', 'hidden'].map((id) =>
    file(id, `The fee of ${id} is 300.`),
  );
  const { base, requests, fetched } = await served(files);
  await base.update();
  requests.length = 0;
  files[0].labels = ['Family'];
  files[1].content = 'The fee is now 350.';
  files[3].record = { okf_restricted: true };
  files.splice(2, 1);
  const { documents } = await base.update();
  expect(fetched().sort()).toEqual(['/api/files/edited/download', '/api/files/hidden/download']);
  expect(texts(await base.search('fee')).sort()).toEqual([
    'The fee is now 350.',
    'The fee of same is 300.',
  ]);
  expect(documents).toMatchObject([
    {
      id: 'same',
      labels: ['Family'],
      state: 'ingested',
      uploadedAt: Date.UTC(2026, 10, 2, 9),
      ingestedAt: null,
    },
    { id: 'edited', reading: 'read' },
    { id: 'hidden', restricted: true, unread: { code: 'restricted' } },
  ]);
});

test.each([{}, { '/api/files/search': 404 }])('lists more than a page (%o)', async (replies) => {
  const bundle = file('zip', '', { record: { is_bundle: true } });
  const { base } = await served([...many(60), bundle], replies);
  expect((await base.update()).documents).toHaveLength(60);
});

test('refuses too many documents at once, and does not fetch one that is too large', async () => {
  const replies = {};
  const { base, fetched } = await served(
    [file('big', 'x', { record: { file_size: 2 ** 26 } })],
    replies,
  );
  expect(worded((await base.update()).documents[0].unread.reason)).toContain('limit of 50 MiB');
  expect(fetched()).toEqual([]);
  replies['/api/files'] = { data: [], pagination: { totalPages: 401, totalFiles: 20_001 } };
  await expect(base.update()).rejects.toThrow('limit of 20,000');
  expect((await base.listing()).documents).toHaveLength(1);
});

test('an outage pauses an update and a stop ends it, and both go on where they were', async () => {
  const files = many(40);
  const failing = files
    .slice(5)
    .flatMap(({ id }) => ['download', 'view'].map((route) => `/api/files/${id}/${route}`));
  const replies = Object.fromEntries(failing.map((path) => [path, 502]));
  const { base, fetched } = await served(files, replies);
  await expect(base.update()).rejects.toMatchObject({ problem: { code: 'server-error' } });
  expect(fetched().length).toBeLessThan(30);
  for (const path of failing) delete replies[path];

  const stopper = new AbortController();
  const stopped = base.update(stopper.signal, ({ done }) => done === 3 && stopper.abort());
  await expect(stopped).rejects.toMatchObject({ problem: { code: 'stopped' } });
  expect((await base.update()).documents.filter(({ reading }) => reading === 'read')).toHaveLength(
    40,
  );
  expect(fetched().filter((url) => url.includes('/f0/'))).toHaveLength(1);
});

test('reads cited documents while an update hangs, and says why others are unread', async () => {
  const hanging = ['f0', 'f1', 'f2'].map((id) => [
    `/api/files/${id}/download`,
    new Promise(() => {}),
  ]);
  const { base, fetched } = await served(many(9), Object.fromEntries(hanging));
  void base.startUpdate();
  await vi.waitFor(() => expect(fetched()).toHaveLength(3), 10_000);
  const cited = await base.readCited([
    { id: 'f8' },
    { id: 'f8' },
    { name: 'F7.md' },
    { id: 'gone', name: 'Gone.pdf' },
  ]);
  expect(cited.map(({ name, unread }) => [name, unread?.code])).toEqual([
    ['f8.md', undefined],
    ['f8.md', undefined],
    ['f7.md', undefined],
    ['Gone.pdf', 'missing'],
  ]);
  expect(texts(await base.passages(['f8']))).toEqual(['Leaflet 8.']);
  await base.stopUpdate();
});

test('lists and reads concepts without a scope', async () => {
  const { base } = await served([], {
    '/api/okf/repos': 403,
    '/api/okf/retrieval-config': { config: { mode: 'okf_only' }, serving_repo_ids: ['civil'] },
    '/api/okf/repos/civil/concept-tree': {
      total: 1,
      concepts: [{ concept_id: 'id_card', title: 'Cards' }],
    },
    '/api/okf/concepts/resolve-repo': { repo_id: 'civil' },
    '/api/okf/repos/civil/concepts/id_card': {
      concept_id: 'id_card',
      title: 'Cards',
      body: 'It costs 350.',
    },
  });
  expect(await base.readCited([{ id: 'id_card', concept: true }])).toMatchObject([
    { unread: null },
  ]);
  expect(await base.update()).toMatchObject({
    searchesFiles: false,
    gaps: [],
    documents: [{ kind: 'concept', reading: 'read' }],
  });
  expect(await base.search('350')).toMatchObject([{ documentId: 'id_card', context: ['Cards'] }]);
});

test('reads the passages’ labels from the ingestion log', async () => {
  const log = [
    `Chunk 0: done. Final labels (2): ['Identity', "Women's [fund], 2"]. Dropped (1): ['Tax']`,
    'Chunk 1: done. Final labels (0): [].',
  ].map((message) => ({ level: 'INFO', stage: 'Labeling', message }));
  const { base } = await served([file('a', 'Text.', { log })]);
  await base.update();
  expect((await base.ingestionLog('a')).chunkLabels).toEqual([
    { chunk: 0, labels: ['Identity', "Women's [fund], 2"] },
    { chunk: 1, labels: [] },
  ]);
});

test('a folder’s files are found by name, kept in order, and followed as they change', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'inner'));
  const lines = Array.from({ length: 4500 }, (_, at) => `Item ${at}.`);
  writeFileSync(join(folder, 'inner', 'Fees.md'), lines.join('\n\n'));
  writeFileSync(join(folder, '~$Fees.docx'), '');
  const base = openDocuments().documents.inFolder(folder);
  expect(await base.readCited([{ id: '17_aa', name: 'fees.MD' }])).toMatchObject([
    { document: { id: 'inner/Fees.md' } },
  ]);
  expect(texts(await base.passages(['inner/Fees.md']))).toEqual(lines);
  rmSync(join(folder, 'inner'), { recursive: true });
  expect((await base.update()).documents).toEqual([]);
  rmSync(folder, { recursive: true });
  await expect(base.update()).rejects.toThrow('does not exist');
});

test('a removed deployment leaves no word in the index, and others keep theirs', async () => {
  const { base, documents, deployments, dataFolder } = await served([file('a', 'Zanzibar.')]);
  const folder = scratchFolder();
  writeFileSync(join(folder, 'b.txt'), 'Mombasa.');
  await Promise.all([base.update(), documents.inFolder(folder).update()]);
  expect(await base.search('Mombasa')).toEqual([]);
  deployments.removed.notify('d');
  const onDisk = () =>
    ['', '-wal']
      .map((end) => readFileSync(join(dataFolder, `documents.db${end}`), 'latin1'))
      .join();
  await vi.waitFor(() => expect(onDisk()).not.toMatch(/anzibar/i), 10_000);
  expect(await documents.inFolder(folder).search('Mombasa')).toHaveLength(1);
});

test('two processes can update one index at once', async () => {
  const { base, dataFolder, connection } = await served(many(12));
  await Promise.all([
    base.update(),
    openDocuments(dataFolder).documents.ofConnection(connection).update(),
  ]);
  expect(await base.search('leaflet')).toHaveLength(12);
});

test.each([
  ['damaged', (path) => writeFileSync(path, 'not a database'.repeat(100))],
  [
    'of another version',
    (path) => new Database(path).exec('CREATE TABLE documents (old); PRAGMA user_version = 999'),
  ],
])('an index that is %s starts afresh', async (_, spoil) => {
  const [dataFolder, folder] = [scratchFolder(), scratchFolder()];
  spoil(join(dataFolder, 'documents.db'));
  writeFileSync(join(folder, 'a.txt'), 'Text.');
  expect(
    (await openDocuments(dataFolder).documents.inFolder(folder).update()).documents,
  ).toMatchObject([{ reading: 'read' }]);
});
