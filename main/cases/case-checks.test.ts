import { expect, test } from 'vitest';
import { explain, turnOf } from '../causes/fixtures/ministry';
import { checksOf, judgeAnswer } from './case-checks';

const steps = (count) => `1. Fill in form ID-2.\n2. Bring ${count}.\n3. Pay at the counter.`;

test.each([
  {
    complaint: { shouldSay: '3', wrongText: '2 photographs' },
    answer: steps('2 photographs'),
    right: [steps('three photographs')],
    wrong: [steps('two photographs'), steps('photographs')],
  },
  {
    complaint: { shouldSay: '3 photographs' },
    answer: steps('two photographs'),
    right: [steps('three photographs'), steps('3 recent photographs')],
    wrong: [steps('two photographs'), steps('photographs')],
  },
  {
    complaint: { shouldSay: '14 days' },
    answer: 'The identity card is ready in ten working days.',
    right: ['It is ready in fourteen days, at 10 offices.', 'It takes 14 working days.'],
    wrong: ['It is ready in 10 working days, at 14 offices.'],
  },
  {
    complaint: { shouldSay: '31 March 2027' },
    answer: 'Renew your identity card by 1 March 2027.',
    right: ['Renew it by March 31, 2027.', 'Renew it by 31 March 2027.'],
    wrong: ['Renew it by 1 March 2027.'],
  },
  {
    complaint: { shouldSay: 'not free', wrongText: 'free' },
    answer: 'Renewing an identity card is free.',
    right: ['Renewing it is not free.'],
    wrong: ['Renewing it is free.'],
  },
  {
    complaint: { shouldSay: 'free', wrongText: '300' },
    answer: 'Renewing an identity card costs 300.',
    right: ['Renewing it is free of charge.'],
    wrong: ['Renewing it costs 300.'],
  },
  {
    complaint: { shouldSay: 'district office', wrongText: 'post office' },
    answer: 'Renew your identity card at a post office.',
    right: ['Go to one of the district offices.'],
    wrong: ['Go to a post office or a district office.'],
  },
])(
  'a case that wants “$complaint.shouldSay” tells right answers from wrong',
  async ({ complaint, answer, right, wrong }) => {
    const { turn, explanation } = await explain(
      {},
      { text: 'How do I renew my identity card?', answer },
      complaint,
    );
    const expected = { turn, explanation, checks: checksOf(turn, explanation) };
    const passing = [answer, ...right, ...wrong].filter(
      (again) => judgeAnswer(expected, turnOf({ answer: again }), again).state === 'right',
    );
    expect(passing, JSON.stringify(expected.checks)).toEqual(right);
  },
);
