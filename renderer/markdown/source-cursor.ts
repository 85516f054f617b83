import { isVerbatim, type Run } from './tree';

const LINE_BREAK = /[ \t\\>]*(?:\r\n?|\n)/y;
const QUOTE_MARKER = /[ \t]*> ?/y;
const REST_OF_LINE = /[^\r\n]*/y;
const BLANK_LINES = /(?:[ \t]*(?:\r\n?|\n))*/y;

const countQuoteMarkers = (line: string) => /^[ \t>]*/.exec(line)?.[0].match(/>/g)?.length ?? 0;

function append(runs: Run[], run: Run): void {
  const last = runs.at(-1);
  if (last?.end === run.start && last.isSyntax === run.isSyntax && [last, run].every(isVerbatim)) {
    last.text += run.text;
    last.end = run.end;
  } else {
    runs.push(run);
  }
}

/**
 * Finds the lexer's text again in the source, since tokens carry no positions. The lexer only drops
 * characters and changes white space, so reading both in order is enough.
 */
export class SourceCursor {
  readonly #source: string;
  readonly #offset: number;
  #position = 0;
  /** The end of the last run handed out. Whatever is passed over after it is syntax. */
  #covered = 0;

  constructor(source: string, offset: number) {
    this.#source = source;
    this.#offset = offset;
  }

  /** The runs for text that is shown, with the syntax before and within it. */
  take(text: string): Run[] {
    const runs: Run[] = [];
    this.#follow(text, (piece, start) => this.#emit(runs, piece, start));
    return runs;
  }

  /** Like `take`, for characters that are shown as others. */
  takeAs(written: string, shown: string): Run[] {
    const runs: Run[] = [];
    this.#follow(written, (piece, start) =>
      this.#emit(runs, piece === written ? shown : piece, start),
    );
    return runs;
  }

  skip(syntax: string): void {
    this.#follow(syntax, () => undefined);
  }

  /** What is left of the current line, without moving past it. */
  restOfLine(): string {
    REST_OF_LINE.lastIndex = this.#position;
    return REST_OF_LINE.exec(this.#source)?.[0] ?? '';
  }

  /** Moves past the rest of a block's last line and the blank lines after it. */
  endBlock(): Run[] {
    if (!this.#isAtLineStart()) this.#pass(REST_OF_LINE);
    this.#pass(BLANK_LINES);
    return this.#syntaxBefore(this.#position);
  }

  endSource(): Run[] {
    return this.#syntaxBefore(this.#source.length);
  }

  #follow(text: string, found: (piece: string, start: number) => void): void {
    for (const line of text.split(/(\n)/)) {
      if (line === '\n') {
        if (this.#pass(LINE_BREAK)) found(line, this.#position - 1);
      } else if (line) {
        if (this.#isAtLineStart()) this.#passQuoteMarkers(line);
        const isAsWritten = this.#source.startsWith(line, this.#position);
        const pieces = isAsWritten ? [line] : (line.match(/[ \t|]|[^ \t|]+/g) ?? []);
        for (const piece of pieces) this.#locate(piece, found);
      }
    }
  }

  #isAtLineStart(): boolean {
    return /^[\r\n]?$/.test(this.#source.charAt(this.#position - 1));
  }

  /** Those that the lexer left at the start of the line are text. */
  #passQuoteMarkers(line: string): void {
    const markers = countQuoteMarkers(this.restOfLine()) - countQuoteMarkers(line);
    for (let passed = 0; passed < markers; passed++) this.#pass(QUOTE_MARKER);
  }

  #locate(piece: string, found: (piece: string, start: number) => void): void {
    if (piece === ' ' || piece === '\t') {
      // The spaces that the lexer makes of a tab have no place of their own.
      const start = this.#position;
      if (/[ \t]/.test(this.#source.charAt(start))) this.#position++;
      if (start < this.#source.length) found(piece, start);
      return;
    }
    const start = this.#source.indexOf(piece, this.#position);
    if (start >= 0) {
      this.#position = start + piece.length;
      found(piece, start);
    } else if (piece.length > 1) {
      for (const unit of piece.split('')) this.#locate(unit, found);
    }
    // Anything else was added to repair the open tail, and is not the answer's.
  }

  #pass(pattern: RegExp): boolean {
    pattern.lastIndex = this.#position;
    const matches = pattern.test(this.#source);
    if (matches) this.#position = pattern.lastIndex;
    return matches;
  }

  #emit(runs: Run[], text: string, start: number): void {
    runs.push(...this.#syntaxBefore(start));
    append(runs, this.#cover(text, this.#position, false));
  }

  #syntaxBefore(end: number): Run[] {
    if (end <= this.#covered) return [];
    return [this.#cover(this.#source.slice(this.#covered, end), end, true)];
  }

  #cover(text: string, end: number, isSyntax: boolean): Run {
    const start = this.#offset + this.#covered;
    this.#covered = end;
    return { text, start, end: this.#offset + end, isSyntax };
  }
}
