import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { saying } from '../fixtures/replies';
import { readTurn } from '../read-turn';
import { checkSupport } from './check-support';
import { supportFindings } from './support-findings';
import { supportJson } from './support-json';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const guide = fixture('Guide.md');

const check = (answer, documents = [guide], more = {}) =>
  checkSupport({
    answer,
    citizenWords: '',
    passages: documents.map((text, index) => ({ text, place: `page ${index + 1}` })),
    unread: [],
    ...more,
  });

const statuses = (...input) =>
  check(...input)
    .items.map(({ text, status }) => `${text}: ${status}`)
    .join('; ');

test.each(JSON.parse(fixture('support.json')))('$name', ({ question, answer, unsupported }) => {
  const json = supportJson(check(answer, [guide], { citizenWords: question }));
  expect(json.unsupported.map(({ text }) => text)).toEqual(unsupported);
});

describe('figures', () => {
  test.each([
    ['A lost card is **KSh 2000.5**.', '2000.5: supported'],
    ['It costs USD 750.', '750: unsupported'],
    ['It costs seven hundred and fifty shillings.', 'seven hundred and fifty: supported'],
    ['It takes thirty days.', 'thirty: unsupported'],
    ['It lasts 60 months.', '60: supported'],
    ['Bring 5 photographs.', '5: unsupported'],
    ['Pay fifteen per cent more.', 'fifteen: supported'],
    ['Apply by 31/03/2027, in March 2027.', '31/03/2027: supported; March 2027: supported'],
    ['Apply by 31 March, in 2027.', '31 March: supported; 2027: supported'],
    ['Apply by 31 March 2028.', '31 March 2028: unsupported'],
    ['Open 8am to 4:30 am.', '8am: supported; 4:30 am: unsupported'],
    ['Call +254 800 221333.', '+254 800 221333: supported'],
    ['Use form id-2, the ID 2.', 'id-2: supported; 2: supported'],
    [
      'See www.example.org or example.org/id/.',
      'www.example.org: supported; example.org/id/: supported',
    ],
    ['Write to help@example.org.', 'help@example.org: unsupported'],
    ['The budget is 1,200,000.', '1,200,000: supported'],
    ['The budget is 1 million.', '1 million: unsupported'],
    ['A lost card is about KES 2,000.', '2,000: unknown'],
    ['A lost card is KES 2,000.', '2,000: unsupported'],
    ['The fee is 15.', '15: unsupported'],
    ['Come at 8, and wait 8 days.', '8: unknown; 8: unsupported'],
    ['Option 1: call us 24/7, in 3 easy steps.', ''],
    ['Type `900`.', '900: unknown'],
    ['There are two ways. First, pick one.', ''],
  ])('%s', (answer, expected) => {
    expect(statuses(answer)).toBe(expected);
  });

  test.each([
    ['Bring three photographs.', 'Bring two recent photographs.', 'three: unsupported'],
    ['Bring two photographs.', 'Bring 2 photographs.', 'two: supported'],
    ['It takes 15 days.', 'There are 15 offices.', '15: unsupported'],
    ['It takes 15 days.', 'Service: Renewal | Days: 15', '15: supported'],
    ['It takes 7 days.', 'Allow 5-7 working\ndays.', '7: supported'],
    ['It is KES 750.', 'Renewal 500 750', '750: unknown'],
    ['It is due on 3 May 2027.', 'Dates for 2027. Due 3 May.', '3 May 2027: unknown'],
    ['It is KES 2.', '1. Pay\n2. Wait', '2: unsupported'],
  ])('%s against %j', (answer, document, expected) => {
    expect(statuses(answer, [document])).toBe(expected);
  });

  test('a common figure does not hide the one with the right unit', () => {
    expect(statuses('Wait 15 days.', ['15% '.repeat(2000), 'in 15 days'])).toBe('15: supported');
  });
});

describe('names', () => {
  const document = `${guide} The Kenya Revenue Authority and the NHIF work with José Otieno at the Ministry of Interior.`;
  test.each([
    ['Visit Kisumu on Monday.', 'Kisumu: supported'],
    ["Ask Mr. Jose Otieno's staff.", 'Jose Otieno: supported'],
    ['Peter Otieno hears appeals.', 'Peter Otieno: unsupported'],
    ['Ministry of Health staff decide.', 'Ministry of Health: unsupported'],
    ['Go to the Huduma Centre.', 'Huduma Centre: unsupported'],
    ['Ask the KRA.', 'KRA: unknown'],
    ['Go to Kisumu County.', 'Kisumu County: unknown'],
    ['Pay by M-Pesa.', 'M-Pesa: unsupported'],
    ['| Adult Applicant | Free |\n1. **Wait Patiently** there.\nBest Regards,', ''],
    ['NTSA decides.', 'NTSA: unsupported'],
    ['Ask the National Health Insurance Fund.', 'National Health Insurance Fund: unknown'],
    ['Ask the Kisumu Revenue Authority.', 'Kisumu Revenue Authority: unknown'],
    ['## Getting Started\n**Processing Time:** Short.\n- Late Renewals: Allowed', ''],
    ['You MUST bring a Birth Certificate and your ID, in French if you are Ugandan.', ''],
  ])('%s', (answer, expected) => {
    expect(statuses(answer, [document])).toBe(expected);
  });

  test('a cited document may be named', () => {
    const documentNames = ['Citizens_Charter.pdf'];
    expect(statuses('See the Citizens Charter.', [guide], { documentNames })).toBe(
      'Citizens Charter: unknown',
    );
  });
});

test('what only the citizen wrote is neither reported nor supported', () => {
  const citizenWords = 'i live in nakuru and paid 900';
  const support = check('In Nakuru, 900 is more than KES 750.', [guide], { citizenWords });
  expect(support.items.map(({ status }) => status)).toEqual(['citizen', 'citizen', 'supported']);
  expect(supportJson(support).checked).toBe(1);
});

test('nothing is unsupported while a cited document is unread', () => {
  const support = check('Pay KES 900 in Nakuru, or KES 750.', [guide], { unread: ['Scan.pdf'] });
  expect(support.items.map(({ status }) => status)).toEqual(['unknown', 'unknown', 'supported']);
  expect(supportJson(support)).toEqual({ checked: 3, unsupported: [], unread: ['Scan.pdf'] });
});

test('a translation has its digits checked, and no names', () => {
  const answer = 'À Nakuru, payez 1 500 KES ou 900 avant le 31 mars 2027 à 16 h 30, en six fois.';
  expect(statuses(answer, [guide], { translated: true, language: 'FR' })).toBe(
    '1 500: supported; 900: unsupported; 31 mars 2027: supported; 16 h 30: supported',
  );
});

test('the passage is the one that shares most words with the sentence', () => {
  const documents = ['A dog licence costs 350.', 'Parking is 350. Renewal of a card costs 350.'];
  const [{ evidence }] = check('Dogs need a licence. Renewing a card is 350.', documents).items;
  expect(evidence).toEqual({ passage: 1, place: 'page 2', span: { start: 40, end: 43 } });
});

test('the findings name the words, and mark them only in the text that was checked', () => {
  const turn = readTurn(saying('Pay KES 900 or KES 950 in Nakuru.'));
  const support = check(turn.answer);
  expect(worded(supportFindings(support, turn))).toMatchObject([
    {
      code: 'unsupported-figure',
      message: 'The figures “900” and “950” are in none of the documents that the answer cites.',
      spans: [
        { start: 8, end: 11 },
        { start: 19, end: 22 },
      ],
    },
    { code: 'unsupported-name', spans: [{ start: 26, end: 32 }] },
  ]);
  expect(supportFindings(support, null)[0]).toMatchObject({ spans: [], frames: [] });
  expect(supportFindings(check('Pay KES 750.'), turn)).toEqual([]);
});
