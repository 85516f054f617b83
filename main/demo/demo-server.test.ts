import { expect, test } from 'vitest';
import { demoQuestions } from '#contract/demo';
import { signedInDemo, sourceNames } from './fixtures/demo-client';

const [renewal, birth, landTax] = demoQuestions;

test('the backend route streams an answer drawn from the documents', async () => {
  const { text, sources, envelope, last } = await (await signedInDemo()).ask(renewal);
  expect(text).toContain('Pay the fee of 300 at the counter or by mobile money.');
  expect(sources).toEqual(['Identity card guide.pdf', 'Fees 2026.xlsx', 'Offices.html']);
  expect(envelope).toMatchObject({ is_grounded: true, confidence_score: 0.73 });
  expect(last).toEqual({ type: 'done', queryId: expect.any(String), translationFailed: false });
});

test('the direct route streams bytes literals, the envelope and [DONE]', async () => {
  const { post } = await signedInDemo();
  const body = await (await post('/v1/chatqna', renewal, { stream: true })).text();
  expect(body).toMatch(/^data: b'You'\n\ndata: b' can'\n\n/);
  expect(body).toMatch(
    /data: \{"type": "metadata", "source_documents": \[\{.*\n\ndata: \[DONE]\n\n$/,
  );
});

test.each([
  [birth, 'Birth registration.pdf'],
  [landTax, 'Land tax.pdf'],
  ['How much does it cost to renew my passport?', 'Fees 2026.xlsx'],
  ['How do I renew my passport?', 'Passport guide.pdf'],
  ['When are the offices open?', 'Offices.html'],
  ['How do I start a business?', 'Business permits.pdf'],
  ['How do I get a driving licence?', 'Driving licence.pdf'],
  ['Which vaccinations does my baby need?', 'Vaccinations.html'],
  ['When can I claim my pension?', 'State pension.txt'],
  ['How do I enrol my child in school?', 'School enrolment.md'],
  ['How do I get a marriage certificate?', 'Marriage.md'],
])('“%s” is well grounded in %s', async (question, source) => {
  const { sources, envelope } = await (await signedInDemo()).ask(question);
  expect(sources[0]).toBe(source);
  expect(envelope.retrieval_confidence_score).toBeGreaterThan(0.45);
});

test('it abstains where nothing matches', async () => {
  const { envelope } = await (await signedInDemo()).ask('What is the weather on Mars?');
  expect(envelope).toMatchObject({
    source_documents: [],
    is_grounded: false,
    abstained: true,
    abstention_reason: 'no_documents_retrieved',
  });
});

test('the re-ingestion changes every id, and only the answers that rest on the fees', async () => {
  const [before, after] = [await signedInDemo(), await signedInDemo({ variant: 'demo-after' })];
  const changed = await after.ask(renewal);
  expect(changed.text).toContain('Pay the fee of 250 at the counter.');
  expect(changed.sources).toEqual(['Identity card guide.pdf', 'Fees 2023.pdf', 'Offices.html']);

  const essence = ({ text, envelope }) => [
    text,
    envelope.source_documents.map((row) => [row.document_name, row.score]),
  ];
  const firstId = ({ envelope }) => envelope.source_documents[0].document_id;
  for (const question of [birth, landTax]) {
    const [a, b] = [await before.ask(question), await after.ask(question)];
    expect(essence(b)).toEqual(essence(a));
    expect(firstId(b)).not.toBe(firstId(a));
  }
});

test('overrides count on the direct route alone, and only as flat fields', async () => {
  const { ask, askDirectly } = await signedInDemo();
  const count = async (fields) => sourceNames((await askDirectly(renewal, fields)).metadata).length;
  expect(await count({ top_n: 1 })).toBe(1);
  expect(await count({ k: 2 })).toBe(2);
  expect(await count({ reranking_strategy: 'threshold', reranking_threshold: 0.99 })).toBe(0);
  expect(await count({ reranker_parameters: { top_n: 1 } })).toBe(3);
  expect((await askDirectly(renewal, { max_tokens: 2 })).response).toBe('You can');
  expect((await ask(renewal, { top_n: 1 })).sources).toHaveLength(3);
});

test('a bad override gets a bare 500', async () => {
  const { post } = await signedInDemo();
  expect((await post('/v1/chatqna', renewal, { enable_traversal: true })).status).toBe(500);
});

test('service labels replace the category as the filter', async () => {
  const { ask } = await signedInDemo();
  const filtered = (context) => ask(landTax, { context });
  expect((await filtered({ categoryLabel: 'Taxes' })).sources).toEqual(['Land tax.pdf']);
  const narrowed = await filtered({ categoryLabel: 'Taxes', serviceLabels: ['District offices'] });
  expect(narrowed.sources).toEqual(['Offices.html']);
  expect(narrowed.envelope.filter_labels).toEqual(['District offices']);
});

test('a follow-up is understood through the history', async () => {
  const messages = [
    { role: 'user', content: 'How do I apply for a passport?' },
    { role: 'assistant', content: 'In person.' },
    { role: 'user', content: 'How much does it cost?' },
  ];
  expect((await (await signedInDemo()).ask('', { messages })).text).toContain('1200');
});

test.each([
  ['FR', 'Comment renouveler ma carte d’identité ?', 'frais de 300'],
  ['FR', 'Comment déclarer une naissance ?', 'dans les 30 jours'],
  ['AR', 'كيف أجدد بطاقة الهوية؟', 'البالغة 300'],
  ['AR', 'كيف أسجل ولادة؟', 'شهادة الميلاد'],
  ['ZH', '如何换领身份证？', '缴纳 300'],
  ['TH', 'ต่ออายุบัตรประชาชนอย่างไร', 'ค่าธรรมเนียม 300'],
])('%s: “%s” is answered in kind', async (language, question, phrase) => {
  const { ask, askDirectly } = await signedInDemo();
  expect((await ask(question, { context: { language } })).translation).toContain(phrase);
  expect((await askDirectly(question)).response).toContain(phrase);
});

test('a language that it cannot write is a failed translation', async () => {
  const answer = await (await signedInDemo()).ask(renewal, { context: { language: 'SW' } });
  expect(answer.translation).toBeUndefined();
  expect(answer.last.translationFailed).toBe(true);
});

test('the backend answers without streaming too', async () => {
  const response = await (await signedInDemo()).post('/api/queries', birth);
  expect(response.status).toBe(201);
  expect(await response.json()).toMatchObject({
    queryId: expect.any(String),
    response: expect.stringContaining('within 30 days'),
    metadata: { is_grounded: true },
  });
});

test('an unknown path gets a web page with status 200', async () => {
  const response = await (await signedInDemo()).call('/no/such/page');
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/html']);
});
