import { expect, test } from 'vitest';
import { changedFigures } from './changed-figures';

const changes = (a, b, languages = null) =>
  changedFigures(a, b, languages)
    .map((change) => `${change.a} → ${change.b}`)
    .join('; ');

const table = (...rows) => ['| Service | Adult | Child |', '|---|---|---|', ...rows].join('\n');

test.each([
  ['الرسوم ٣٠٠ دينار', 'الرسوم ٢٥٠ دينار', '٣٠٠ → ٢٥٠'],
  ['ফি ৩০০ টাকা', 'ফি ২৫০ টাকা', '৩০০ → ২৫০'],
  ['请在30天内提交', '请在45天内提交', '30 → 45'],
  ['Pay 1.5 now.', 'Pay 15 now.', '1.5 → 15'],
  ['Pay 2.125 now.', 'Pay 2125 now.', '2.125 → 2125'],
  ['Fee 300, fine 300.', 'Fee 250, fine 300.', '300 → 250'],
  ['Pay within 10 days.', 'Pay soon.', '10 → null'],
  ['Apply by 03/04/2026.', 'Apply by 04/03/2026.', '03/04/2026 → 04/03/2026'],
  ['It takes ten days.', 'It takes thirty days.', 'ten → thirty'],
  ['It takes 10 days.', 'It takes 10 weeks.', '10 days → 10 weeks'],
  ['Bring two photos.', 'Bring three photos.', 'two → three'],
  ['Use form ID-2.', 'Use form ID-7.', 'ID-2 → ID-7'],
  ['Adults 300, children 150.', 'Adults 300, children 300.', '150 → 300'],
  ['Wait 5 days. Pay 300.', 'Pay 250. Wait 7 days.', '5 → 7; 300 → 250'],
])('%j against %j has changed', (a, b, expected) => {
  expect(changes(a, b)).toBe(expected);
});

test.each([
  ['Adults pay 300 and children pay 150.', 'Adults pay 150 and children pay 300.'],
  ['Adults pay 300 and children pay 150.', 'Children pay 300 and adults pay 150.'],
  [
    'The fee is 300 for adults and 150 for children.',
    'The fee is 150 for adults and 300 for children.',
  ],
  [
    'It costs 300 for adults, 150 for children yearly.',
    'It costs 300 for children, 150 for adults yearly.',
  ],
  [
    'For adults, it is 300; for children, it is 150.',
    'For adults, it is 150; for children, it is 300.',
  ],
  [
    'Renewal is 300 for adults. A copy is 150 for adults.',
    'Renewal is 150 for adults. A copy is 300 for adults.',
  ],
  ['Zone A: 300\nZone B: 150', 'Zone A: 150\nZone B: 300'],
  ['Class 1 costs 300. Class 2 costs 150.', 'Class 1 costs 150. Class 2 costs 300.'],
  [
    '## Adults\n- Fee: 300\n## Children\n- Fee: 150',
    '## Adults\n- Fee: 150\n## Children\n- Fee: 300',
  ],
  ['It went from 300 to 150.', 'It went from 150 to 300.'],
  ['成人300元，儿童150元。', '成人150元，儿童300元。'],
  [table('| New | 300 | 150 |'), table('| New | 150 | 300 |')],
  [
    table('| New | 300 | 9 |', '| Lost | 150 | 9 |'),
    table('| New | 150 | 9 |', '| Lost | 300 | 9 |'),
  ],
])('%j against %j has swapped', (a, b) => {
  expect(changes(a, b)).toBe('300 → 150; 150 → 300');
});

test('three figures that went round have all changed', () => {
  expect(changes('New 100, lost 200, late 300.', 'New 200, lost 300, late 100.')).toBe(
    '100 → 200; 200 → 300; 300 → 100',
  );
});

test.each([
  ['Pay 300.', 'Pay ٣٠٠.'],
  ['Pay 1,500.00 now.', 'Pay 1500 now.'],
  ['Pay 1.50 or 1 200.', 'Pay 1.5 or 1200.'],
  ['Wait ten days, until 4:30 pm.', 'Wait 10 days, until 16:30.'],
  ['Pay 300 within 10 days.', 'Within 10 days, pay 300.'],
  ['Adults pay 300. Children pay 150.', 'Children pay 150. Adults pay 300.'],
  [
    'The renewal fee is 300 for adults and 150 for children.',
    'The renewal fee is 150 for children and 300 for adults.',
  ],
  ['The fee is 300, or 150 for children.', 'The fee is 150 for children, or else 300.'],
  ['Adults pay 300 and children pay 150.', 'It costs 300 for adults and 150 for children.'],
  ['Pay 300.', 'Pay 300. First, take the 300 to one of the two desks.'],
  ['1. Go.\n2. Pay.', '1. Go.\n2. Wait.\n3. Pay.'],
  [
    table('| New | 300 | 150 |', '| Lost | 500 | 250 |'),
    table('| Lost | 500 | 250 |', '| New | 300 | 150 |'),
  ],
  [table('| New | 300 | 150 |'), '| Service | Child | Adult |\n|---|---|---|\n| New | 150 | 300 |'],
  [table('| New | 300 | 150 |'), 'A new one is 300 for an adult and 150 for a child.'],
])('%j against %j has not changed', (a, b) => {
  expect(changes(a, b)).toBe('');
});

test('each language has its own separators and months', () => {
  const english = 'Pay 1,500 by 3 March 2027, in thirty days.';
  const german = 'Zahlen Sie 1.500 bis zum 3. März 2027, in dreißig Tagen.';
  expect(changes(english, german, { a: 'EN', b: 'DE' })).toBe('');
});

test('one change is found among thousands of reworded figures', () => {
  const list = (word, last) =>
    Array.from({ length: 3000 }, (_, n) => `${word} ${n}.`).join(' ') + last;
  expect(changes(list('Pay', ' Add 7000.'), list('Give', ' Add 8000.'))).toBe('7000 → 8000');
});
