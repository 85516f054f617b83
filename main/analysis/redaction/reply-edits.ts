import { mask } from '#contract/escalation';
import type { Span } from '#contract/finding';
import { parseJson } from '../../protocol/json-value';
import { readPayload, type Meaning } from '../../protocol/read-payload';
import { unescapeBytes, unescapeString } from './escapes';
import { jsonLeaves, type Leaf } from './json-leaves';
import { lastUpTo, merged, sliced, type Edit, type MappedText } from './mapped-text';
import { leafEdits } from './redact-json';
import { maskEdits, type Redactor } from './redactor';
import { replyParts } from './reply-parts';

/** One frame's share of a text that came in many. */
interface Piece {
  value: MappedText;
  /** How its dialect writes the mask. */
  spelling: string;
  isAnswer: boolean;
  secrets: Span[];
}

const maskInBytes = String.raw`\xe2\x96\x88`;
const streamedKey = /^(?:content|value|text|delta|reasoning|reasoning_content)$/;

const isStreamed = ({ key, field, parent }: Leaf) =>
  streamedKey.test(key) && field === 'text' && parent.under !== 'source_documents';

/** Finds secrets in the pieces joined, and gives each piece its part of them. */
function findAcross(pieces: readonly Piece[], redactor: Redactor): void {
  let joined = '';
  const starts = pieces.map(({ value }) => (joined += value.text).length - value.text.length);
  for (const { start, end } of redactor.find(joined)) {
    for (let index = lastUpTo(starts, start); (starts[index] ?? end) < end; index++) {
      const [piece, offset = 0] = [pieces[index], starts[index]];
      piece?.secrets.push({
        start: Math.max(0, start - offset),
        end: Math.min(piece.value.text.length, end - offset),
      });
    }
  }
}

/** Sorts a reply's text into what must be read joined, and what stands alone. */
class ReplyTexts {
  /** A new one begins with each translation. */
  readonly answers: Piece[][] = [[]];
  /** By their place in the frames: LangChain's second copy of each token, reasoning, a cut frame. */
  readonly streams = new Map<string, Piece[]>();
  readonly leaves: Leaf[] = [];
  readonly plain: MappedText[] = [];

  add(payload: MappedText): void {
    const meaning = readPayload(payload.text);
    if (meaning.kind === 'translation') this.answers.push([]);
    const { 0: opening = '', 1: sign } = /^\s*(b['"]|['"]|(?=[{[]))/.exec(payload.text) ?? [];
    if (sign === undefined) {
      this.plain.push(payload);
    } else if (sign.startsWith('b')) {
      const isAnswer = meaning.kind === 'text';
      const end = isAnswer ? payload.text.trimEnd().length - 1 : undefined;
      const value = unescapeBytes(sliced(payload, opening.length, end));
      this.addPiece('bytes', { value, spelling: maskInBytes, isAnswer, secrets: [] });
    } else if (sign !== '') {
      const end = payload.text.trimEnd().endsWith(sign)
        ? payload.text.lastIndexOf(sign)
        : undefined;
      this.addJson(unescapeString(sliced(payload, opening.length, end)), meaning);
    } else if (payload.text.trim() !== '[DONE]') {
      this.addJson(payload, meaning);
    }
  }

  private addJson(json: MappedText, meaning: Meaning): void {
    if (parseJson(json.text) === undefined) this.plain.push(json);
    let answered = 0;
    for (const leaf of jsonLeaves(json)) {
      if (!isStreamed(leaf)) {
        this.leaves.push(leaf);
        continue;
      }
      const { value, key, parent } = leaf;
      const isAnswer = meaning.text.startsWith(value.text, answered);
      if (isAnswer) answered += value.text.length;
      const stream = [parent.tag, parent.under, key].join();
      this.addPiece(stream, { value, spelling: mask, isAnswer, secrets: [] });
    }
  }

  private addPiece(stream: string, piece: Piece): void {
    if (piece.isAnswer) this.answers.at(-1)?.push(piece);
    const pieces = this.streams.get(stream) ?? [];
    this.streams.set(stream, pieces);
    pieces.push(piece);
  }
}

/** The edits that take every secret out of a reply's text, ascending and apart. */
export function replyEdits(reply: string, redactor: Redactor): Edit[] {
  const { payloads, others } = replyParts(reply);
  const texts = new ReplyTexts();
  for (const payload of payloads) texts.add(payload);

  for (const answer of texts.answers) findAcross(answer, redactor);
  const streams = [...texts.streams.values()];
  for (const pieces of streams) {
    const unshown = pieces.filter(({ isAnswer }) => !isAnswer);
    if (unshown.length > 0 && pieces.length > 1) findAcross(pieces, redactor);
    // Nothing says that these belong together, so each may also be a whole text.
    for (const piece of unshown) findAcross([piece], redactor);
  }
  return merged([
    ...streams
      .flat()
      .flatMap(({ value, secrets, spelling }) => maskEdits(value, merged(secrets), spelling)),
    ...texts.leaves.flatMap((leaf) => leafEdits(leaf, redactor)),
    ...[...texts.plain, ...others].flatMap((part) => maskEdits(part, redactor.find(part.text))),
  ]);
}
