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
    expect.objectContaining({ nameEN: 'Taxes', children: [expect.objectContaining({ nameEN: 'Land tax' })] }),
  );
});
