import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFigures } from './read-figures';
import { couldBeSame, digitRunsOf, sameFigure } from './same-figure';

const read = (text, language?) =>
  readFigures(text, language)
    .map(({ kind, values, unit }) => [kind, values.join('|'), unit].filter(Boolean).join(' '))
    .join('; ');

describe('readFigures', () => {
  test.each([
    ['KES 1,500.50', 'amount 1500.5 KES'],
    ['1 500,50 €', 'amount 1500.5 euro'],
    ['1.500,50', 'amount 1500.5'],
    ['1.500', 'amount 1.5|1500'],
    ['1,500', 'amount 1500|1.5'],
    ['0.125', 'amount 0.125'],
    ['Rs. 1,50,000', 'amount 150000 rupee'],
    ['CHF 1’500.50', 'amount 1500.5 CHF'],
    ['١٬٥٠٠٫٥', 'amount 1500.5'],
    ['১৫০০ and ๓๐', 'amount 1500; amount 30'],
    ['KSh1500', 'amount 1500 KES'],
    ['KES1500', 'amount 1500 KES'],
    ['**1,200.00** shillings', 'amount 1200 shilling'],
    ['$ 1.5 million', 'amount 1500000 dollar'],
    ['£2m', 'amount 2000000 pound'],
    ['1 to 2 million', 'amount 1000000|1; amount 2000000'],
    ['two thousand five hundred and twenty-one', 'amount 2521'],
    ['half a million', 'amount 500000'],
    ['ten (10) working days', 'duration 10 working day'],
    ['a 30-day wait', 'duration 30 day'],
    ['within a week, at 50 a day', 'duration 1 week; amount 50'],
    ['5–7 days', 'duration 5 day; duration 7 day'],
    ['KES 500-900', 'amount 500 KES; amount 900 KES'],
    ['10 to 15 per cent', 'percentage 10 percent; percentage 15 percent'],
    ['2007-08', 'amount 2007; amount 2008|8'],
    ['the 21st, or the twenty-first', 'amount 21; amount 21'],
    ['items 1,2,3', 'amount 1; amount 2; amount 3'],
    ['March 31st, 2027', 'date 2027-03-31'],
    ['the first of March', 'date --03-01'],
    ['31-Mar-27', 'date 2027-03-31'],
    ['Sept. 2027', 'date 2027-09'],
    ['3–5 May 2027', 'date 2027-05-03; date 2027-05-05'],
    ['03/04/2026', 'date 2026-04-03|2026-03-04'],
    ['31.03.2027', 'date 2027-03-31'],
    ['2027-03-31T08:30', 'date 2027-03-31; time 08:30'],
    ['2027年3月31日', 'date 2027-03-31'],
    ['under 5 may enter in March', 'amount 5'],
    ['8:00 a.m. to 4.30pm', 'time 08:00; time 16:30'],
    ['9-11 am', 'time 09:00|21:00; time 11:00'],
    ['8 h 30', 'time 08:30'],
    ['0800 hrs until noon', 'time 08:00; time 12:00'],
    ['0800 221 333 24 hours a day', 'phone 800221333; duration 24 hour'],
    ['+254 (0) 712-345-678', 'phone 254712345678|712345678'],
    ['(020) 222 1234', 'phone 202221234'],
    ['call 2231 2345', 'phone 22312345'],
    ['1 000 000 000', 'amount 1000000000'],
    ['form ID-2, P9A or form DS 160', 'code ID2; code P9A; code DS160'],
    ['Dial *144*2#', 'code *144*2#'],
    ['5MB', 'amount 5 MB'],
    ['[here](https://www.Example.org/id/).', 'link example.org/id'],
    ['See ecitizen.go.ke.', 'link ecitizen.go.ke'],
    ['Write to Help2@example.org.', 'email help2@example.org'],
    ['1. Pay\n**2.** Wait [3]\n### Step 4: Go\n(5) End', ''],
    ['someone often attends', ''],
  ])('reads %j', (text, expected) => {
    expect(read(text)).toBe(expected);
  });

  test.each([
    ['1,500', 'EN', 'amount 1500'],
    ['1.500', 'de', 'amount 1500'],
    ['1,500', 'fr', 'amount 1.5|1500'],
    ['le 1er août 2027', 'FR', 'date 2027-08-01'],
    ['31 de marzo de 2027', 'es', 'date 2027-03-31'],
    ['31 марта 2027', 'ru', 'date 2027-03-31'],
    ['1,500', 'not a language', 'amount 1500'],
  ])('reads %j in %s', (text, language, expected) => {
    expect(read(text, language)).toBe(expected);
  });

  test('gives spans in the text as it is written', () => {
    const text = '𞥑𞥒 days, KES 1,200 or 15% by ٣١ March 2027';
    const figures = readFigures(text);
    expect(figures.map((figure) => figure.text)).toEqual(['𞥑𞥒', '1,200', '15%', '٣١ March 2027']);
    expect(text.slice(figures[1].withUnit.start, figures[1].withUnit.end)).toBe('KES 1,200');
    expect(digitRunsOf(figures[3])).toEqual(['31', '2027']);
  });

  test('never overlaps two figures', () => {
    const piece = fc.constantFrom(
      ...'1 20 000 0 𞥑 . , - : / % + ( ) h am May ID KES ten to www.'.split(' '),
      ' ',
    );
    const property = fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      let end = 0;
      for (const figure of readFigures(pieces.join(''))) {
        expect(figure.start).toBeGreaterThanOrEqual(end);
        expect(figure.end).toBeGreaterThan(figure.start);
        end = figure.end;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('two figures', () => {
  test.each([
    ['1.50', '1.5', true, true],
    ['1 200', '1200', true, true],
    ['8:30', '8 h 30', true, true],
    ['8:30', '8.30 am', true, true],
    ['4:30 pm', '16:30', true, true],
    ['4:30 pm', '4:30 am', false, false],
    ['two weeks', '14 days', true, true],
    ['KES 1500', '1500 shillings', true, true],
    ['10 days', '10 working days', true, true],
    ['10 calendar days', '10 working days', false, false],
    ['KES 15', 'USD 15', false, false],
    ['15%', '15 days', false, false],
    ['+254712345678', '0712 345 678', true, true],
    ['+254 712 345 678', '+255 712 345 678', false, false],
    ['D500', '500 dalasi', true, true],
    ['D500', 'P500', false, false],
    ['2.125', '2125', false, true],
    ['03/04/2026', '04/03/2026', false, true],
    ['03/04/2026', 'March 4, 2026', true, true],
  ])('%s and %s: the same %s, could be %s', (first, second, same, could) => {
    const [[a], [b]] = [readFigures(first), readFigures(second)];
    expect([sameFigure(a, b), sameFigure(b, a)]).toEqual([same, same]);
    expect([couldBeSame(a, b), couldBeSame(b, a)]).toEqual([could, could]);
  });
});
