import { fileTypeFromBuffer } from 'file-type';
import { expect, test } from 'vitest';
import { demoQuestions } from '#contract/demo';
import { signedInDemo } from '../fixtures/demo-client';

test('each cited file downloads as what its name says', async () => {
  const { ask, get, call } = await signedInDemo();
  const contents = [];
  for (const source of (await ask(demoQuestions[0])).envelope.source_documents) {
    const path = `/api/files/${source.document_id}`;
    expect((await get(path)).data.file_name).toBe(source.document_name);
    contents.push(Buffer.from(await (await call(`${path}/download`)).arrayBuffer()));
  }
  const [guide, fees, offices] = contents;
  expect((await fileTypeFromBuffer(guide)).ext).toBe('pdf');
  expect((await fileTypeFromBuffer(fees)).ext).toBe('xlsx');
  expect(offices.toString()).toContain('<td>1 Market Square</td>');
  expect((await call('/api/files/unknown')).status).toBe(404);
});

test('the categories are the files’ labels', async () => {
  expect(await (await signedInDemo()).get('/api/services/categories?locale=en')).toContainEqual(
    expect.objectContaining({
      nameEN: 'Taxes',
      children: [expect.objectContaining({ nameEN: 'Land tax' })],
    }),
  );
});

test.each([
  '/api/files?limit=51',
  '/api/files?dataprepStatus=Ingested',
  '/api/files?labels=Identity',
  '/api/files?search=',
  '/api/files/search?q=fees',
  '/api/files/search?limit=5',
  '/api/files/search/files?q=f',
])('%s is refused', async (path) => {
  expect((await (await signedInDemo()).call(path)).status).toBe(400);
});

test('the list has pages, and takes a status in lower case where the search wants capitals', async () => {
  const { get } = await signedInDemo();
  const names = async (path) => (await get(path)).data.map(({ file_name }) => file_name);
  expect((await get('/api/files?limit=1')).pagination).toMatchObject({ totalPages: 45 });
  expect(await names('/api/files?dataprepStatus=ingestion error')).toEqual(['Fees 2027.xlsx']);
  expect(await names('/api/files/search?status=Ingestion Error')).toEqual(['Fees 2027.xlsx']);
  expect(await names('/api/files/search?status=ingestion error')).toEqual([]);
  expect(await names('/api/files/search?labels=Taxes,Pension')).toHaveLength(2);
});

test('a name beyond Latin-1 can be viewed, but not downloaded', async () => {
  const { get, call } = await signedInDemo();
  const [{ file_id }] = (await get('/api/files?search=الزائر')).data;
  expect((await call(`/api/files/${file_id}/download`)).status).toBe(500);
  expect(atob((await get(`/api/files/${file_id}/view`)).data.base64)).toContain('national park');
});

test('the ingestion log is for admins, and has the labels that the search really uses', async () => {
  const { get, ask } = await signedInDemo();
  const [{ file_id, labels }] = (await get('/api/files?search=moorings')).data;
  const log = `/api/files/${file_id}/ingestion-log`;
  expect(labels).toEqual(['Transport', 'Mooring']);
  expect((await get(log)).data[1].message).toBe("Chunk 0: Final labels (1): ['Mooring'].");
  const sources = async (context) => (await ask('Mooring a yacht', { context })).sources;
  expect(await sources({ categoryLabel: 'Transport' })).toEqual([]);
  expect(await sources({ serviceLabels: ['Mooring'] })).toEqual(['Boat moorings.docx']);
  expect((await get('/api/files/unknown/ingestion-log')).data).toEqual([]);
  expect((await (await signedInDemo({ roles: [] })).call(log)).status).toBe(403);
});

test('a concept is cited as one, and is no file', async () => {
  const { get, call, ask } = await signedInDemo();
  const [source] = (await ask('Connecting to the water mains')).envelope.source_documents;
  expect(source).toMatchObject({ source: 'okf-concept', document_name: 'water connection' });
  expect((await call(`/api/files/${source.document_id}`)).status).toBe(404);
  const card = await get(`/api/okf/repos/${source.repo_id}/concepts/${source.concept_id}`);
  expect(card.body).toContain('350');
  expect((await call('/api/okf/repos')).status).toBe(403);
});

test('fixing the fees swaps the schedules, and undoing it brings the old one back', async () => {
  const { server, get, ask } = await signedInDemo();
  const state = async () => [
    ...(await get('/api/files?search=Fees')).data.map(({ dataprep }) => dataprep.status),
    /fee of (\d+)/.exec((await ask(demoQuestions[0])).text)[1],
  ];
  server.setFeesFixed(true);
  expect(await state()).toEqual(['Ingested', 'Retracted', '350']);
  expect((await get('/api/admin/queries/inspect/47010')).data.response).toContain('fee of 300');
  server.setFeesFixed(false);
  expect(await state()).toEqual(['Ingestion Error', 'Ingested', '300']);
});
