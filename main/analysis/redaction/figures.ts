// Long numbers that say nothing about a person. All of these read folded text.

const whole = (...patterns: string[]) => new RegExp(`^(?:${patterns.join('|')})$`);

const year = String.raw`(?:1[349]|2[05])\d\d`;
const day = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const month = String.raw`(?:0?[1-9]|1[0-2])`;
const date = `(?:${year}[-./]${month}[-./]${day}|(?:${day}[-./]${month}|${month}[-./]${day})[-./]${year})`;
const clock = String.raw`[0-2]?\d\.[0-5]\d`;
const decimal = String.raw`(?:[1-9]?\d\.\d{1,20}|[1-9]\d{2,5}\.\d{1,3})`;
const range = (part: string) => `${part}(?:[-/]${part})?`;

const dateOrScore = whole(range(date), range(clock), range(decimal));

/** A date, a time or a decimal: plain whatever stands beside it. */
export const isDateOrScore = (word: string) => dateOrScore.test(word);

const plainFigure = whole(
  String.raw`(?:19|20)\d\d(?:(?: ?[-/] ?| )(?:19|20)\d\d){1,9}`,
  String.raw`[1-9]\d?[ .]\d{3}[ .]000`,
  String.raw`[1-9]\d{1,4}00 ?- ?[1-9]\d{1,4}00`,
  String.raw`[01]\d[03]0 ?- ?[12]\d[03]0`,
);

const sum = String.raw`(?:[1-9]\d{0,2}(?:[ .]\d{3}){1,3}|[1-9]\d{0,8})(?:\.\d\d?)?`;
const amount = whole(`${sum}(?: ?[-/] ?${sum})?`);

const currency = [
  String.raw`\p{Sc}|F?CFA|Rp|Rs|Tk|[KTU][Ss]hs?`,
  ...Intl.supportedValuesOf('currency'),
  '(?:[Ss]hilling|[Ff]ranc|[Dd]alasi|[Dd]ollar|[Ee]uro|[Pp]eso|[Rr]upee|[Dd]inar|[Dd]irham)s?',
  '[Ss]hilingi|[Rr]upiah|[Tt]aka|[Bb]aht|[Mm]aloti|[Nn]aira|reais|руб(?:леи|ля|ль)?',
].join('|');
const unspacedCurrency = '元|บาท|টাকা|درهم|دينار|ريال|جنيه';
const currencyBefore = new RegExp(String.raw`(?<![a-zA-Z])(?:${currency})\.? ?$`, 'u');
const currencyAfter = new RegExp(
  String.raw`^(?:,\d\d)? ?(?:(?:${currency})(?!\p{L}| ?\d)|${unspacedCurrency})`,
  'u',
);

export const isMoney = (before: string, run: string, after: string) =>
  amount.test(run) && (currencyBefore.test(before) || currencyAfter.test(after));

/** Whether a run of digits is years, hours, money, a fraction or a server's address. */
export function isFigure(before: string, run: string, after: string): boolean {
  if (plainFigure.test(run) || isMoney(before, run, after)) return true;
  if (/^\d+$/.test(run)) return /(?<!\d)0,$/.test(before);
  if (/^\d\d\.\d+$/.test(run)) return /\d:$/.test(before);
  const isAddress = /^\d{1,3}(?:\.\d{1,3}){3}$/.test(run);
  return isAddress && (before.endsWith('//') || /^(?:10|127|172|192)\./.test(run));
}
