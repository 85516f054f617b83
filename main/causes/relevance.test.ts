import { expect, test } from 'vitest';
import { citingOld, explain, fees, old, table } from './fixtures/ministry';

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
  [
    'the price of something that needs the card',
    'After renewing an identity card, a visa costs 350.',
  ],
  ['a special case', 'Express renewal of an identity card costs 350.'],
  [
    'another subject under the heading',
    '# Identity card renewal\n\nThe fee is 300.\n\nParking at the office costs 350.',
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

const schedule = table(
  'Second schedule: single business permit',
  ['Code', 'Category', 'Fee (KSh)'],
  [105, 'Large trader, shop or retail store with 21 to 50 employees', '20,000'],
  [110, 'Medium trader, shop or retail service with 5 to 20 employees', '10,000'],
  [115, 'Small trader, shop or retail service with up to 4 employees', '5,000'],
  [120, 'Kiosk', '4,000'],
);

test.each([
  [
    'What does a permit for a small shop cost?',
    'A small shop pays KSh 4,500 for its business permit.',
    '5000',
    schedule,
    true,
  ],
  [
    'What does a permit for a small shop cost?',
    'A small shop pays KSh 4,500 for its business permit.',
    '10000',
    schedule,
    false,
  ],
  [
    'What is the permit fee for a kiosk?',
    'I do not have that information.',
    '4000',
    schedule,
    true,
  ],
  [
    'What is the VAT rate?',
    'VAT is charged at 14%.',
    '16%',
    'Value added tax is levied at sixteen per cent of the taxable value.',
    true,
  ],
  [
    'What is the VAT rate?',
    'VAT is charged at 14%.',
    '16%',
    'Excise duty on airtime is 16%. VAT returns are due in 16 days.',
    false,
  ],
  [
    'When does the registry close?',
    'The registry closes at 5 pm.',
    '16:30',
    '# Civil registry\n\nOpening hours: Monday to Friday, 8.00 am to 4.30 pm.',
    true,
  ],
  [
    'At what age do I get the old age pension?',
    'You qualify for the pension at 60.',
    '65',
    'A person who has attained the age of 65 years is entitled to the old age pension.',
    true,
  ],
  [
    'Which form do I need to register my baby?',
    'Use form B1 to register a birth.',
    'B3',
    '# Registering a birth\n\nThe parent fills in Form B3.',
    true,
  ],
  [
    'What number do I call about a water leak?',
    'Report a leak on 0800 720 111.',
    '0800 720 222',
    'Leaks and bursts: telephone 0800-720-222 (toll free).',
    true,
  ],
  [
    'How much is a copy of a birth certificate?',
    'A birth certificate costs 150.',
    '200',
    table('Certificates', ['Item', 'Fee'], ['Death certificate', 200], ['Birth certificate', 150]),
    false,
  ],
  [
    'How much is a driver’s license?',
    'A driving licence costs 3,000.',
    '3050',
    'Smart driving licence (3 years) ...... KES 3,050',
    true,
  ],
  [
    'How much is it to get married?',
    'A civil marriage costs 3,300.',
    '3900',
    '# Marriages\n\n## Fees\n\n- Notice: 600\n- Civil ceremony: 3,900',
    true,
  ],
  [
    'How much is a passport for my child?',
    'A child’s passport costs 4,500.',
    '4000',
    table('Passports', ['Applicant', 'Fee'], ['Adult', '7,500'], ['Minor', '4,000']),
    true,
  ],
  [
    'What is the fine for filing my tax return late?',
    'The fine is 1,000.',
    '2000',
    'The penalty for late filing of an individual income tax return is KES 2,000.',
    true,
  ],
  [
    'I lost my ID, how much for another?',
    'A replacement costs 100.',
    '1000',
    table(
      'Fees',
      ['Service', 'Fee'],
      ['Duplicate identity card', '1,000'],
      ['Identity card renewal', 100],
    ),
    true,
  ],
  [
    'Is a birth certificate free?',
    'A birth certificate costs 50.',
    'free of charge',
    'The first birth certificate is issued free.',
    true,
  ],
  [
    'How much is it to renew a passport?',
    'Renewing a passport costs 4,000.',
    '4500',
    '# Passports\n\n## Renewal\n\nApplicants are required to remit a non-refundable sum of KES 4,500.',
    true,
  ],
  [
    'How long does a passport take?',
    'A passport takes 10 days.',
    '21 days',
    '# Passports\n\nCompleted booklets are dispatched within 21 days.',
    true,
  ],
  [
    'How long does a passport take?',
    'A passport takes 10 days.',
    '21 days',
    'A visa takes 21 days. You need a valid passport to apply for it.',
    false,
  ],
])('“%s”, answered “%s”: %s (%#)', async (text, answer, shouldSay, written, isAbout) => {
  const { right } = await explain({ 'Gazette 114.md': written }, { text, answer }, { shouldSay });
  expect(right).toBe(isAbout ? 'Gazette 114.md' : undefined);
});

test('a passage that only its headings tie to the question gives a suspected cause', async () => {
  const notice = '# Identity card renewal\n\nCompleted booklets are released against KES 350.';
  const found = await explain({ ...old, 'Notice.md': notice }, citingOld);
  expect(found).toMatchObject({ cause: 'outranked', basis: 'suspected', right: 'Notice.md' });
});
