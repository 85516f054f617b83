import { describe, expect, test } from 'vitest';
import { refuse } from '#contract/problem';
import { afterExperiment } from '../analysis/cause/experiment';
import { askedAt, citingOld, day, explain, fees, old, turnOf } from './fixtures/ministry';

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

test('a bare number replaces the value of its own size', async () => {
  const answer = 'You can apply for a boat permit from the age of 18.\n\nPay the fee of 650.';
  const asked = { text: 'How do I get a boat permit?', answer, cites: ['Boats.md'] };
  const { wrongValue } = await explain({ 'Boats.md': `# Boat permits\n\n${answer}` }, asked);
  expect(wrongValue.text).toBe('650');
});

test('the model is not blamed for passing over a cited figure on another subject', async () => {
  const answer = 'The fine for parking on a pavement is 300.';
  const documents = {
    'Fines.md': `# Parking fines\n\n${answer}`,
    'Towing.md': '# Towing\n\nSettle every parking ticket and a towing fine of 350.',
  };
  const text = 'What is the fine for parking on a pavement?';
  expect(await explain(documents, { text, answer, cites: Object.keys(documents) })).toMatchObject({
    cause: 'document-wrong',
    wrong: 'Fines.md',
  });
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
