import { anyOf } from './figure';

const counted = (words: string, first: number, step = 1) =>
  words.split(' ').map((word, index) => [word, first + index * step] as const);

const cardinals = new Map([
  ...counted('zero one two three four five six seven eight nine ten eleven twelve', 0),
  ...counted('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13),
  ...counted('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
]);

const ordinals = new Map([
  ...counted('first second third fourth fifth sixth seventh eighth ninth tenth eleventh', 1),
  ...counted('twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth', 12),
  ...counted('nineteenth twentieth', 19),
  ...counted('thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth', 30, 10),
]);

const wordsByPower = {
  2: 'hundred',
  3: 'thousand mille mil ribu тыс тысяч тысячи ألف آلاف হাজার 千',
  4: '万 萬',
  5: 'lakh lakhs লাখ লক্ষ लाख',
  6: 'million millions mn millón millones milhão milhões millionen milioni juta млн миллион миллиона миллионов مليون ملايين মিলিয়ন ล้าน 百万',
  7: 'crore crores কোটি करोड़',
  8: '亿 億',
  9: 'billion billions bn milliard milliards milliarde milliarden bilhão bilhões bilioni miliar млрд миллиард миллиарда миллиардов مليار',
  12: 'trillion',
};

/** The power of ten of each word that multiplies the number before it. */
export const scales = new Map(
  Object.entries(wordsByPower).flatMap(([power, words]) =>
    words.split(' ').map((word) => [word, Number(power)] as const),
  ),
);

const between = (words: Map<string, number>, least: number, most: number) =>
  anyOf([...words].filter(([, value]) => value >= least && value <= most).map(([word]) => word));

const tens = `(?:${between(cardinals, 20, 90)})`;
const belowHundred = `(?:${tens}[- ](?:${between(cardinals, 1, 9)})\\b|${anyOf(cardinals.keys())})`;
const scale = String.raw`[- ](?:hundred|thousand|lakh|million|crore|billion|trillion)\b`;

export const ordinalInWords = `(?:${tens}[- ](?:${between(ordinals, 1, 9)})|${anyOf(ordinals.keys())})`;

/** "Twenty-one", "a hundred and five", "two and a half million". */
export const cardinalInWords =
  `(?:${belowHundred}(?: and a half)?|(?:half )?a(?=${scale}))` +
  `(?:${scale}(?:(?: and)? ${belowHundred}\\b)?){0,8}`;

export function valueOfWords(written: string): number {
  let total = 0;
  let group = 0;
  for (const word of written.toLowerCase().split(/[- ]/)) {
    const power = scales.get(word);
    if (power === undefined) {
      group += word === 'half' ? 0.5 : (cardinals.get(word) ?? ordinals.get(word) ?? 0);
    } else if (power === 2) {
      group = (group || 1) * 100;
    } else {
      total =
        total < 10 ** power ? (total + group || 1) * 10 ** power : total + group * 10 ** power;
      group = 0;
    }
  }
  return total + group;
}
