import { countedBy } from '../figures/context';
import type { Figure } from '../figures/figure';
import { readFigures } from '../figures/read-figures';
import { couldBeSame, digitRunsOf, keysOf } from '../figures/same-figure';
import { unitsConflict } from '../figures/units';
import { codeWithWordBefore, type FigureClaim } from './figure-claims';
import { Occurrences, type Match, type Occurrence } from './occurrences';

interface Stated extends Occurrence {
  figure: Figure;
  counted: string | null;
}

/** The lesser figures that a figure states too: a date's year, or a link's host. */
function partsOf({ kind, values }: Figure): string[] {
  if (kind === 'link') return values.map((value) => value.replace(/[/?].*/, ''));
  if (kind !== 'date') return [];
  return values.flatMap((value) =>
    value.startsWith('-') ? [] : [value.slice(0, 4), value.slice(0, 7), `-${value.slice(4)}`],
  );
}

/** "500 750" may be two cells, "at 8" may be 8:00, and a translation may split a date. */
function piecesOf(figure: Figure, translated: boolean): string[] {
  const { kind, text, values } = figure;
  if (kind === 'date' || kind === 'time') {
    const hours = kind === 'time' ? values.map((value) => String(Number.parseInt(value))) : [];
    return translated ? [...digitRunsOf(figure), ...hours] : hours;
  }
  return kind !== 'phone' && /\d \d/.test(text) ? digitRunsOf(figure) : [];
}

/** Each band is a tenth wider than the last, so a rounded number is near its exact one's. */
const bandOf = (value: number) => Math.floor(Math.log(value) / Math.log(1.1));

/** Whether `exact` gives `round` when it is cut, or rounded up, to as many digits. */
function roundsTo(exact: number, round: string): boolean {
  const [whole = '', decimals] = round.split('.');
  const step = 10 ** (decimals ? -decimals.length : whole.length - whole.replace(/0+$/, '').length);
  return Math.abs(exact - Number(round)) < Math.min(step, Number(round) / 10);
}

/** "Five photographs" is not "five years". */
function countsOtherThings(claim: FigureClaim, { figure, counted }: Stated): boolean {
  if (claim.counted) return figure.unit !== null;
  if (claim.isPrice) return figure.kind !== 'amount' && figure.unit !== null;
  return counted !== null && ['duration', 'percentage'].includes(claim.figure.kind);
}

/** Reads texts one by one, and keeps only the figures that bear on an answer's. */
export class FigureSearch {
  readonly #found = new Occurrences<Stated>();
  readonly #wanted: Set<string>;
  readonly #translated: boolean;

  constructor(claims: readonly FigureClaim[], translated: boolean) {
    this.#translated = translated;
    this.#wanted = new Set(claims.flatMap((claim) => Object.values(keysFor(claim)).flat()));
  }

  read(passageText: string, passage: number, language: string | undefined): void {
    if (this.#wanted.size === 0) return;
    for (const figure of readFigures(passageText, language)) {
      const counted = countedBy(passageText, figure);
      const value = Number(figure.values[0]);
      const keys = [
        ...keysOf(figure),
        ...partsOf(figure).map((part) => `part ${part}`),
        ...piecesOf(figure, this.#translated).map((piece) => `piece ${piece}`),
        `code ${codeWithWordBefore(passageText, figure)}`,
        `counts ${counted}`,
        `band ${bandOf(value)}`,
      ];
      for (const key of keys) {
        if (!this.#wanted.has(key)) continue;
        const { start, end, kind, unit } = figure;
        const stated = { passage, passageText, start, end, figure, counted };
        this.#found.add(key, `${kind} ${unit} ${counted !== null}`, stated);
      }
    }
  }

  /** Whether a text gives some number of what the claim counts. */
  counts(claim: FigureClaim): boolean {
    return this.#found.under(...keysFor(claim).counts).length > 0;
  }

  match(claim: FigureClaim): Match {
    const keys = keysFor(claim);
    const { figure } = claim;
    const same = this.#found
      .under(...keys.same)
      .filter((stated) => couldBeSame(figure, stated.figure) && !countsOtherThings(claim, stated))
      .filter((stated) => !claim.casual || stated.counted === claim.counted);
    const places = same.length > 0 ? same : this.#found.under(...keys.within);
    if (places.length > 0) return places;

    const fits = (stated: Stated) => !unitsConflict(figure, stated.figure);
    const isPiece = (stated: Stated) =>
      stated.figure.kind === 'time' && !this.#translated
        ? !figure.unit && !claim.counted && !claim.isPrice
        : fits(stated);
    const isRounded = (stated: Stated) =>
      fits(stated) && roundsTo(Number(stated.figure.values[0]), figure.values[0] ?? '');
    const isDoubtful =
      this.#found.under(...keys.pieces).some(isPiece) ||
      this.#found.under(...keys.bands).some(isRounded) ||
      (this.#found.under(...keys.day).length > 0 && this.#found.under(...keys.year).length > 0);
    return isDoubtful ? 'doubtful' : null;
  }
}

/** What to look up for a claim, by the way in which it would match. */
function keysFor({ figure, asCode, counted, rounded }: FigureClaim) {
  const [value = ''] = figure.values;
  const band = bandOf(Number(value));
  const [, year, day] = (figure.kind === 'date' && /^(\d{4})(-\d\d-\d\d)$/.exec(value)) || [];
  return {
    same: keysOf(figure),
    within: [
      ...(figure.unit ? [] : figure.values.map((reading) => `part ${reading}`)),
      ...(figure.kind === 'code' ? [`code ${value}`] : []),
      ...(asCode ? [asCode] : []),
    ],
    pieces: [`piece ${value}`],
    bands: rounded && Number.isFinite(band) ? [-2, -1, 0, 1].map((by) => `band ${band + by}`) : [],
    counts: counted ? [`counts ${counted}`] : [],
    // A document may give its year once, far from the day.
    day: day ? [`-${day}`] : [],
    year: year ? [year, `part ${year}`] : [],
  };
}
