import { expect, test } from 'vitest';
import { explain, table } from './fixtures/ministry';

const abstention = 'I have no information on that.';
const births = '1\\. Copy of a birth certificate—\n\n(a) when the date is known | Rs. 120 00';

test.each([
  ['How much is a water connection?', '640', 'An electricity connection costs 640.', false],
  [
    'How much is a gas connection?',
    '640',
    table('Water', ['Use', 'Item', 'Fee'], ['Farms', 'Connection', 640]),
    false,
  ],
  [
    'How much is a ferry licence?',
    '640',
    table('Fees', ['Column 1', 'Fee'], ['Ferry licence, 2 to 9', 640]),
    true,
  ],
  ['How much is fertilizer?', '640', 'Fertiliser costs 640.', true],
  ['How old must I be to vote?', '18', 'Voters must be aged 18 or over.', true],
  ['What is the company tax rate?', '30%', 'Corporate income tax is 30%.', true],
  ['How much is a tourist visa?', '640', 'A visa costs 640.', true],
  ['How long does a work permit take?', '30 days', 'A visa permits a stay of 30 days.', false],
  ['How much to renew a liquor licence?', '640', 'A new liquor licence costs 640.', false],
  [
    'How much to renew a liquor licence?',
    '640',
    'A liquor licence costs 640. Renewal costs 500.',
    false,
  ],
  ['How much is a liquor licence?', '640', 'A liquor licence costs M640.', true],
  ['How much is a liquor licence?', '640', 'For a liquor licence, use Form M640.', false],
  ['How much is a copy of a birth certificate?', 'Rs. 120', births, true],
  [
    'How long does police clearance take?',
    '14 days',
    `# Police clearance\n\n${table('Time', ['Step', 'Wait'], ['Time taken', '14 days'])}`,
    true,
  ],
  [
    'What is the email address for pensions?',
    'p@example.org',
    '# Pensions\n\nWrite to p@example.org.',
    true,
  ],
])('“%s” and %s in “%s”: %s', async (text, shouldSay, written, isAbout) => {
  const { right } = await explain(
    { 'Notice.md': written },
    { text, answer: abstention },
    { shouldSay },
  );
  expect(right).toBe(isAbout ? 'Notice.md' : undefined);
});

test('a currency is no subject', async () => {
  const documents = { 'Tractors.md': 'Tractors pay LKR 640.', 'Cranes.md': 'Cranes pay LKR 500.' };
  const asked = { text: 'What is a visa in LKR?', answer: 'LKR 500.', cites: ['Cranes.md'] };
  expect(await explain(documents, asked, { shouldSay: '640' })).toMatchObject({
    cause: 'document-missing',
  });
});

test('an answer about another thing does not draw the subject to itself', async () => {
  const documents = { 'Notice.md': 'A marriage costs 640.', 'Hotels.md': 'Hotels pay 500.' };
  const asked = {
    text: 'How much is a marriage at a hotel?',
    answer: 'Hotels pay 500.',
    cites: ['Hotels.md'],
  };
  expect(await explain(documents, asked, { shouldSay: '640' })).toMatchObject({
    cause: 'outranked',
  });
});

test('a short English answer stands in for a question in another language', async () => {
  const asked = {
    text: '¿Cuánto cuesta una visa?',
    language: 'ES',
    answer: 'A visa costs 500.',
    cites: ['Old.md'],
  };
  const documents = { 'Notice.md': 'A visa costs 640.', 'Old.md': 'A visa costs 500.' };
  expect(await explain(documents, asked, { shouldSay: '640' })).toMatchObject({
    cause: 'outranked',
  });
});
