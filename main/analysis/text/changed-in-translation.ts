import { mask } from '#contract/escalation';
import type { Figure } from '../figures/figure';
import { readFigures } from '../figures/read-figures';
import { digitRunsOf, keysOf } from '../figures/same-figure';

/** Up to here, a translator may write a number as a word. */
const largestAsWord = 20;
const buddhistEra = 543;

const masks = new RegExp(`${mask}+`, 'g');
const countMasks = (text: string) => text.match(masks)?.length ?? 0;

/** Units are left out, since the reader knows few of them in other languages. */
const keysWithText = (figure: Figure) => [...keysOf(figure), `as written ${figure.text}`];

/** A time's hour may be counted to 12 or to 24, and in Swahili from sunrise; a Thai year from Buddha. */
function spellingsOf(run: number, { kind }: Figure, language: string): number[] {
  if (language === 'th' && run > 1800) return [run, run + buddhistEra];
  if (kind !== 'time' || run > 24) return [run];
  const hours = [run, (run + 12) % 24 || 12];
  return language === 'sw' ? [...hours, (run + 6) % 12 || 12] : hours;
}

/** The numbers of a date, time or code that the translation spells apart, as in 2026年3月31日. */
function partsOf(figure: Figure): number[] {
  const runs = digitRunsOf(figure).map(Number);
  if (figure.kind === 'time') return runs.filter((run) => run > 0);
  const isWhole = ['amount', 'percentage', 'duration'].includes(figure.kind) && runs.length > 1;
  return isWhole ? [] : runs;
}

const couldBeWord = (figure: Figure) =>
  figure.kind !== 'code' &&
  partsOf(figure).length === 1 &&
  partsOf(figure).every((part) => part <= largestAsWord);

/** Gives each figure a partner of its own while there is one, and returns those left on both sides. */
function unpaired(originals: Figure[], translated: Figure[]) {
  const waiting = new Map<string, Figure[]>();
  for (const figure of translated.toReversed()) {
    for (const key of keysWithText(figure)) {
      if (!waiting.get(key)?.push(figure)) waiting.set(key, [figure]);
    }
  }
  const spare = new Set(translated);
  const take = (key: string) => {
    const figures = waiting.get(key) ?? [];
    for (let figure = figures.pop(); figure; figure = figures.pop())
      if (spare.delete(figure)) return true;
    return false;
  };
  const left = originals.filter((figure) => !keysWithText(figure).some(take));
  const standsElsewhere = (figure: Figure) => keysWithText(figure).some((key) => waiting.has(key));
  return { left, spare: [...spare], standsElsewhere };
}

export interface ChangedFigures {
  /** Figures of the English text that the translation lacks. */
  lost: Figure[];
  /** Figures of the translation that the English text lacks. */
  strange: Figure[];
}

/** `language` is the translation's, in lower case. */
export function changedInTranslation(
  english: string,
  translation: string,
  language: string,
): ChangedFigures {
  const hasDigits = (figure: Figure) => digitRunsOf(figure).length > 0;
  const read = readFigures(english, 'en');
  const originals = [...read.filter(hasDigits), ...read.filter(({ inWords }) => inWords)];
  const translated = readFigures(translation, language || undefined).filter(hasDigits);
  const { left, spare, standsElsewhere } = unpaired(originals, translated);

  const looseParts = new Map<number, Figure>(
    spare.flatMap((figure) => partsOf(figure).map((part) => [part, figure] as const)),
  );
  const explained = new Set<Figure>();
  const isSpeltApart = (figure: Figure) => {
    const holders = partsOf(figure).map((part) =>
      spellingsOf(part, figure, language)
        .map((spelling) => looseParts.get(spelling))
        .find(Boolean),
    );
    // Two dates that were both read whole, and differ, are different.
    const isOtherDate =
      figure.kind === 'date' &&
      language !== 'th' &&
      holders.every(
        (holder) =>
          holder?.kind === 'date' && holder.values[0]?.length === figure.values[0]?.length,
      );
    if (holders.length === 0 || isOtherDate || !holders.every(Boolean)) return false;
    for (const holder of holders) if (holder) explained.add(holder);
    return true;
  };
  const missing = left.filter((figure) => !figure.inWords && !isSpeltApart(figure));

  // What is masked on one side only may be the partner of a figure on the other.
  const extraMasks = countMasks(translation) - countMasks(english);
  const unexplained = spare.filter((figure) => !explained.has(figure));
  const strange = unexplained.length > -extraMasks ? unexplained : [];
  // A month that became its number, or a word that became digits, takes no figure's place.
  const mayBeAdded = left.filter(({ inWords, kind }) => inWords || kind === 'date').length;
  const isReplaced = strange.length > mayBeAdded;
  const lost = missing.filter(
    (figure) => isReplaced || !(couldBeWord(figure) || standsElsewhere(figure)),
  );
  return { lost: lost.length > extraMasks ? lost : [], strange };
}
