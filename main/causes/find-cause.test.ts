import { describe, expect, test } from 'vitest';
import { refuse } from '#contract/problem';
import { afterExperiment } from '../analysis/cause/experiment';
import { askedAt, day, explain, table, turnOf } from './fixtures/ministry';

const fees = (renewal, replacement = 900) =>
  table(
    'Identity',
    ['Service', 'Fee (KES)'],
    ['First card', 100],
    ['Card renewal', renewal],
    ['Card replacement', replacement],
  );
const old = { 'Fees 2026.md': fees(300) };
const citingOld = { cites: ['Fees 2026.md'] };
const both = (record = {}) => ({ ...old, 'Fees 2027.md': { text: fees(350), ...record } });
const filtered = { ...citingOld, category: 'Identity', envelope: { filter_labels: ['Identity'] } };
const logOf = (...labels) => ({
  lines: [],
  chunkLabels: labels.map((each, chunk) => ({ chunk, labels: each })),
});
const failed = { status: 'Ingestion Error', state: 'failed', ingestedAt: null };

describe('the first step that fails is the cause', () => {
  test.each([
    ['document-wrong', 'observed', old, citingOld],
    ['document-missing', 'observed', {}, { answer: 'I cannot find that.' }],
    ['document-missing', 'observed', {}, { cites: ['Dog licences.md'] }],
    ['document-missing', 'suspected', { 'Scan.pdf': 'not a PDF' }, {}],
    ['not-ingested', 'observed', both(failed), citingOld],
    [
      'not-ingested',
      'observed',
      both({ status: 'Pending', state: 'pending', ingestedAt: null }),
      citingOld,
    ],
    ['not-ingested', 'observed', both({ ingestedAt: askedAt + day }), citingOld],
    [
      'not-ingested',
      'observed',
      both({ status: 'Retracted', state: 'retracted', retractedAt: askedAt - day }),
      citingOld,
    ],
    [
      'outranked',
      'observed',
      both({ status: 'Retracted', state: 'retracted', retractedAt: askedAt + day }),
      citingOld,
    ],
    ['mislabelled', 'suspected', both({ labels: ['identity'] }), filtered],
    [
      'mislabelled',
      'suspected',
      both(),
      { ...filtered, envelope: { filter_labels: ['National ID'] } },
    ],
    ['mislabelled', 'observed', both({ log: logOf(['Tax'], []) }), filtered],
    ['outranked', 'observed', both({ labels: ['Tax'], log: logOf(['Identity']) }), filtered],
    ['outranked', 'suspected', both(), filtered],
    ['outranked', 'observed', both({ labels: ['Tax'] }), citingOld],
    ['outranked', 'suspected', both(), { answer: 'I cannot find that.' }],
    [
      'outranked',
      'observed',
      both(),
      { cites: [{ name: 'Fees 2027.md', text: 'First card 100' }] },
    ],
    [
      'search-failed',
      'observed',
      both(),
      { envelope: { abstained: true, abstention_reason: 'reranker_input_too_long' } },
    ],
    ['model-ignored', 'suspected', both(), { cites: ['Fees 2026.md', 'Fees 2027.md'] }],
    [
      'model-ignored',
      'observed',
      both(),
      { cites: [{ name: 'Fees 2027.md', text: 'Card renewal,350' }] },
    ],
    [
      'translation-changed',
      'observed',
      both(),
      {
        language: 'FR',
        text: 'Combien coûte la carte ?',
        answer: 'Renewing an identity card costs 350.',
        translation: 'Le renouvellement coûte 530.',
      },
    ],
    ['already-right', 'observed', both(), { answer: 'It costs KES 350.00.' }],
    ['unknown', 'suspected', { ...both(), 'Scan.pdf': 'not a PDF' }, { cites: ['Scan.pdf'] }],
    [
      'unknown',
      'suspected',
      both(),
      {
        language: 'FR',
        text: 'Combien coûte la carte ?',
        answer: 'Elle coûte 300 pour les adultes.',
        ...citingOld,
      },
    ],
  ])('%s, %s (%#)', async (cause, basis, documents, asked) => {
    expect(await explain(documents, asked)).toMatchObject({ cause, basis });
  });
});

test('the explanation names both passages, the steps and who acts', async () => {
  const log = { lines: [{ level: 'ERROR', message: 'connection refused' }], chunkLabels: [] };
  const found = await explain(both({ ...failed, log }), citingOld);
  expect(found).toMatchObject({
    right: 'Fees 2027.md',
    wrong: 'Fees 2026.md',
    owner: 'content',
    message: '“350” is in Fees 2027.md, a document that failed to ingest.',
    nextStep: 'Ingest Fees 2027.md. Retract or correct Fees 2026.md.',
    wrongValue: { text: '300', span: { start: 61, end: 64 } },
  });
  expect(found.steps.map(({ result }) => result)).toEqual([
    'passed',
    'failed',
    ...Array(4).fill('not-reached'),
  ]);
  expect(found.steps[1].evidence).toContain('connection refused');
});

test.each([
  [
    'How much does renewing my ID cost?',
    '350',
    'The renewal of a national identity card attracts a charge of Ksh 350/=.',
  ],
  [
    'What is the price of an ID?',
    'KES 350',
    '# Identity cards\n\nThe fee is 350, payable at the counter by mobile money.',
  ],
  [
    'How much is a new identity card?',
    '350',
    'An identity card costs 300 until December. From January it will cost 350.',
  ],
  [
    'How much is an ID?',
    '350 shillings',
    'A passport costs 900, an identity card 350 and a visa 500.',
  ],
  [
    'Hello! My mother lives in a village far away. Her ID has expired. What do we pay?',
    '350',
    fees(350),
  ],
  [
    'How much is renewing my ID?',
    '350',
    table('Fees', ['Paper', 'New', 'Renewal'], ['Identity card', 100, 350]),
  ],
  ['How much is renewing my ID?', '1500', 'Identity card renewal: 1 500,00 KES'],
  [
    'How long does renewing my ID take?',
    'two weeks',
    'A renewed identity card is ready in 14 days.',
  ],
  ['By when must I renew my ID?', '31/03/2027', 'Identity cards must be renewed by 31 March 2027.'],
  [
    'What do I bring to renew my ID?',
    'birth certificate',
    'To renew an identity card, bring your certificate of birth.',
  ],
  [
    'What do I bring to renew my ID?',
    '3 photos',
    'Identity card renewal needs three recent photographs.',
  ],
])('“%s” finds %s in “%s”', async (text, shouldSay, written) => {
  const found = await explain(
    { ...old, 'Notice.md': written },
    { text, ...citingOld },
    { shouldSay },
  );
  expect(found).toMatchObject({ cause: 'outranked', right: 'Notice.md' });
});

test.each([
  ['another row of the table', fees(300, 350)],
  [
    'another column of the row',
    table('Fees', ['Paper', 'Renewal', 'Replacement'], ['Identity card', 300, 350]),
  ],
  ['another clause', 'Renewing an identity card costs 300, and a passport 350.'],
  ['the next sentence', 'Renewing an identity card costs 300. A visa costs 350.'],
  ['a special case', 'Express renewal of an identity card costs 350.'],
  [
    'another subject under the heading',
    '# Identity card renewal\n\nParking at the office costs 350.',
  ],
  ['a number of days', table('Identity cards', ['Service', 'Processing days'], ['Renewal', 350])],
  ['a longer number', 'Renewing an identity card costs 1,350.'],
])('350 as %s is not the fee', async (_, written) => {
  const found = await explain({ ...old, 'Notice.md': written }, citingOld);
  expect(found).toMatchObject({ cause: 'document-wrong', right: undefined, wrong: 'Fees 2026.md' });
});

test('a subject that no document has is not taken for another', async () => {
  const asked = {
    text: 'How much is a hunting licence?',
    answer: 'I have no information on that.',
  };
  expect(await explain({}, asked)).toMatchObject({ cause: 'document-missing' });
});

test('a follow-up takes its subject from the question before', async () => {
  const history = [{ role: 'user', content: 'How do I renew my ID?' }];
  const asked = { text: 'And how much is it?', answer: 'It is 300.', history, ...citingOld };
  expect(await explain(both(failed), asked)).toMatchObject({
    cause: 'not-ingested',
    right: 'Fees 2027.md',
  });
});

test('a wrong phrase is traced to the document that has it', async () => {
  const guide = { 'Guide.md': 'You renew an identity card at the district office.' };
  const asked = {
    text: 'Where do I renew my ID?',
    answer: 'Renew your identity card at the district office.',
    cites: ['Guide.md'],
  };
  expect(await explain(guide, asked, { shouldSay: 'Huduma Centre' })).toMatchObject({
    cause: 'document-wrong',
    wrong: 'Guide.md',
  });
});

test('the English answer or typed English stands in for a question in another language', async () => {
  const french = { language: 'FR', text: 'Combien coûte le renouvellement ?', ...citingOld };
  const translation = 'Cela coûte 300 pour les adultes.';
  expect((await explain(both(failed), { ...french, translation })).cause).toBe('not-ingested');
  const untranslatable = { ...french, answer: translation };
  expect((await explain(both(failed), untranslatable)).needsEnglish).toBe(true);
  expect(
    (await explain(both(failed), untranslatable, { englishQuestion: 'ID renewal fee' })).cause,
  ).toBe('not-ingested');
});

test('the person can pick another passage', async () => {
  const { others } = await explain(old, citingOld);
  const { documentId, position } = others.find(
    ({ documentName }) => documentName === 'Lost cards.md',
  );
  expect(await explain(old, citingOld, { passage: { documentId, position } })).toMatchObject({
    cause: 'outranked',
    right: 'Lost cards.md',
  });
});

test('the logs tell a failed search from one that matched nothing', async () => {
  const asked = { answer: 'I cannot find that.' };
  expect(await explain(both(), asked, { outage: { joinedBy: 'trace' } })).toMatchObject({
    cause: 'search-failed',
    basis: 'observed',
    owner: 'platform',
  });
  expect(await explain(both(), asked, { outage: { joinedBy: 'time' } })).toMatchObject({
    cause: 'search-failed',
    basis: 'suspected',
  });
  expect((await explain(both(), citingOld, { outage: { joinedBy: 'time' } })).cause).toBe(
    'outranked',
  );
});

test('with no knowledge base, only a passage that the server sent can settle it', async () => {
  const updateIndex = async () =>
    refuse('forbidden', 'You may not list the files.', 'Ask for the role.');
  expect(await explain({}, citingOld, { updateIndex })).toMatchObject({
    cause: 'unknown',
    nextStep: 'Ask for the role.',
  });
  const cites = [{ name: 'Fees.md', text: 'Renewing an identity card costs 350.' }];
  expect(await explain({}, { cites }, { updateIndex })).toMatchObject({
    cause: 'model-ignored',
    basis: 'observed',
  });
});

test.each([
  [
    'without-filter',
    both({ labels: ['Tax'] }),
    filtered,
    ['Fees 2027.md'],
    'mislabelled',
    'observed',
  ],
  [
    'without-filter',
    both({ labels: ['Tax'] }),
    filtered,
    ['Fees 2026.md'],
    'mislabelled',
    'suspected',
  ],
  ['without-filter', both(), filtered, ['Fees 2027.md'], 'mislabelled', 'observed'],
  ['again', both(), {}, ['Fees 2027.md'], 'search-failed', 'observed'],
  ['again', both(), {}, [], 'search-failed', 'suspected'],
])(
  'the experiment %s settles what it can (%#)',
  async (experiment, documents, asked, cites, cause, basis) => {
    const { explanation, turn } = await explain(documents, asked);
    expect(explanation.experiment).toBe(experiment);
    const trial = { experiment, sessionId: 's', original: turn, rerun: turnOf({ cites }) };
    expect(afterExperiment(explanation, trial)).toMatchObject({
      cause,
      basis,
      tried: { experiment },
    });
  },
);
