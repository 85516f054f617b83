import { anyOf, matchAt } from './figure';

const bySpelling = (table: Record<string, string>) =>
  Object.entries(table).flatMap(([unit, spellings]) =>
    spellings.split('|').map((spelling) => [spelling, unit] as const),
  );

const withPlurals = (table: Record<string, string>) =>
  bySpelling(table).flatMap(([spelling, unit]) =>
    [spelling, ...(spelling.length > 1 ? [`${spelling}s`] : [])].map((s) => [s, unit] as const),
  );

const durations = {
  second: 'second|sec',
  minute: 'minute|min',
  hour: 'hour|hr|h|working hour|business hour',
  day: 'day',
  'working day': 'working day|business day|workday|work day|weekday',
  'calendar day': 'calendar day',
  week: 'week|wk',
  month: 'month|calendar month',
  year: 'year|yr|calendar year',
};

const measures = {
  percent: '%|percent|per cent|pct|pour cent|por ciento|por cento|persen|prozent',
  mm: 'mm|millimetre|millimeter',
  cm: 'cm|centimetre|centimeter',
  metre: 'metre|meter',
  km: 'km|kilometre|kilometer',
  mile: 'mile',
  gram: 'gram',
  mg: 'mg|milligram',
  kg: 'kg|kilo|kilogram',
  tonne: 'tonne|ton',
  ml: 'ml|millilitre|milliliter',
  litre: 'litre|liter',
  acre: 'acre',
  hectare: 'hectare|ha',
  kB: 'kb|kilobyte',
  MB: 'mb|megabyte',
  GB: 'gb|gigabyte',
};

const currencyNames = (
  'shilling dollar euro pound franc dalasi peso rupee rupiah dinar dirham riyal taka baht ' +
  'naira cedi rand loti kwacha birr pula yen yuan ruble ringgit lira cent'
).split(' ');

const currencySigns = bySpelling({
  dollar: '$',
  USD: 'US$',
  BRL: 'R$',
  euro: '€',
  pound: '£',
  yen: '¥',
  rupee: '₹|rs',
  naira: '₦',
  taka: '৳|tk',
  baht: '฿',
  ruble: '₽',
  peso: '₱',
  rupiah: 'rp',
  franc: 'cfa|fcfa',
  shilling: 'sh|shs|shilingi',
  KES: 'ksh|kshs|kes',
  TZS: 'tsh|tshs',
  UGX: 'ush|ushs',
}).map(([sign, unit]) => [sign.toLowerCase(), unit] as const);

const currencyCodes = new Set(Intl.supportedValuesOf('currency'));
const signs = new Map(currencySigns);
const spellings = new Map([
  ...withPlurals({ ...durations, ...measures }),
  ...withPlurals(Object.fromEntries(currencyNames.map((name) => [name, name]))),
  ...bySpelling({ loti: 'maloti', shilling: '/=' }),
  ...currencySigns,
]);

/** Spaces, and Markdown's emphasis. */
export const gap = String.raw`[ \u00a0*_]{0,4}`;
const qualifier = String.raw`(?:(?:more|full|further|additional|consecutive|clear|US|Kenyan?|Tanzanian|Ugandan|Gambian|Swiss|Indian) )?`;
const wordAfter = new RegExp(
  String.raw`${gap}(?:-|\r?\n(?=[a-z]{3}))?${qualifier}(${anyOf(spellings.keys()).replaceAll(' ', '[-\\s]')})(?![a-zà-ÿ])`,
  'iy',
);
const codeAfter = new RegExp(String.raw`${gap}([A-Z]{3})\b`, 'y');
const digitNext = /[ .]?\d/y;
const signBefore = new RegExp(
  String.raw`(?<=((?<![a-z])(?:[a-z]{3}|${anyOf(signs.keys())})|[$€£¥₹₦৳฿₽₱])(\.?${gap}))`,
  'iy',
);

const currencyOf = (sign: string) =>
  signs.get(sign.toLowerCase()) ?? (currencyCodes.has(sign) ? sign : undefined);

/** The names, signs and codes of currencies, in lower case. */
export const currencyWords = [...currencyNames, ...signs.keys(), ...currencyCodes].map((word) =>
  word.toLowerCase(),
);

export const isCurrencySign = (sign: string) => currencyOf(sign) !== undefined;
export const isCurrency = (unit: string) => currencyCodes.has(unit) || currencyNames.includes(unit);
export const isUnitWord = (word: string) => spellings.has(word.toLowerCase());
export const isDuration = (unit: string) => Object.hasOwn(durations, unit);

/** The currency that ends at `index`, and where it starts. */
export function unitBefore(text: string, index: number): { unit: string; start: number } | null {
  const [, sign = '', space = ''] = matchAt(signBefore, text, index) ?? [];
  const unit = currencyOf(sign);
  return unit ? { unit, start: index - sign.length - space.length } : null;
}

/** The unit that starts at `index`, and where it ends. */
export function unitAfter(text: string, index: number): { unit: string; end: number } | null {
  const [all, word] = matchAt(wordAfter, text, index) ?? matchAt(codeAfter, text, index) ?? [];
  if (!all || !word) return null;
  const unit = spellings.get(word.toLowerCase().replace(/[-\s]/g, ' ')) ?? currencyOf(word);
  const end = index + all.length;
  const belongsToNext = isCurrencySign(word) && matchAt(digitNext, text, end);
  return unit && !belongsToNext ? { unit, end } : null;
}

const englishNames = new Intl.DisplayNames('en', { type: 'currency' });

/** Whether `wide` may stand for `narrow`: a shilling for KES, a day for a working day. */
function includes(wide: string, narrow: string): boolean {
  const name = currencyCodes.has(narrow) ? (englishNames.of(narrow) ?? '') : narrow;
  const words = name.toLowerCase().split(' ');
  // Pesos are written with the dollar's sign, and yuan with the yen's.
  const sharesSign = wide === 'dollar' ? 'peso' : wide === 'yen' ? 'yuan' : wide;
  return words.includes(wide) || words.includes(sharesSign);
}

/** 15% is not 15 days, and KES is not USD. A figure with no unit conflicts with none. */
export function unitsConflict(
  { unit: a }: { unit: string | null },
  { unit: b }: { unit: string | null },
): boolean {
  return a !== null && b !== null && a !== b && !includes(a, b) && !includes(b, a);
}
