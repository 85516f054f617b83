import type { FigureKind } from '#contract/support';
import type { Figure } from '../figures/figure';
import { isCurrency } from '../figures/units';

/** What a figure measures. A `label` only names something, as a room's number does. */
export type Measure = Exclude<FigureKind, 'amount'> | 'money' | 'size' | 'count' | 'label';

const namesMoney =
  /\b(?:fees?|costs?|prices?|charges?|tariffs?|pay(?:able)?|amount|fine|penalty|levy|how much)\b/i;
const namesDuration =
  /\b(?:how long|how many (?:\w+ )?(?:days|weeks|months|years)|days|weeks|months|duration|processing time|timeline)\b/i;
const labels =
  /\b(?:room|box|page|section|article|counter|desk|floor|ext|extension|no|number|code|ref|route|plot|gate|window|item|row|column|class|grade|part|schedule|table)\b[.:# ]*$/i;
const counted =
  /^ (?:people|children|(?!plus|this|does|applies|includes|covers|remains)[a-z]{3,}s)\b/;

/** "K250" and "M150" read as codes, and are also how kwacha and maloti are written. */
const couldBePrice = ({ kind, values }: Figure) => kind === 'code' && values.length > 1;

/** Null where nothing says what a bare number is. `lead` and `tail` are the words around it. */
export function measureOf(figure: Figure, lead: string, tail: string): Measure | null {
  const { kind, unit } = figure;
  if (couldBePrice(figure) && !/\bform $/i.test(lead) && !labels.test(lead)) return 'money';
  if (kind !== 'amount') return kind;
  if (unit) return isCurrency(unit) ? 'money' : 'size';
  const numbersItem = /^\(?$/.test(lead) && /^[.)] /.test(tail);
  if (numbersItem || labels.test(lead)) return 'label';
  const isHeading = /:\s*$/.test(lead);
  if (isHeading && lead.includes('%')) return 'percentage';
  if (isHeading && namesDuration.test(lead) && !namesMoney.test(lead)) return 'duration';
  if (namesMoney.test(lead.slice(-40))) return 'money';
  return counted.test(tail) ? 'count' : null;
}

/** What a question asks for, if it asks for one thing. */
export function measureAskedIn(question: string): Measure | null {
  const asksMoney = namesMoney.test(question.replace(/how much time/i, ''));
  const asksDuration = /\bhow (?:long|much time|many (?:\w+ )?(?:days|weeks))/i.test(question);
  if (asksMoney === asksDuration) return null;
  return asksMoney ? 'money' : 'duration';
}

export const measuresFit = (a: Measure | null, b: Measure | null) =>
  a === null || b === null || a === b;
