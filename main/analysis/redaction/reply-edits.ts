import type { Span } from '#contract/finding';
import { lastUpTo, merged, sliced, unmapped, type Edit, type MappedText } from './mapped-text';
import { payloadTexts } from './payload-texts';
import { leafEdits } from './redact-json';
import { maskEdits, type Redactor } from './redactor';
import { replyParts } from './reply-parts';

/** A reply may have a million of these, so each keeps only its text and where to find it again. */
interface Piece {
  text: string;
  event: Span;
  /** Which of its event's shares it is. */
  share: number;
  isAnswer: boolean;
  secrets: Span[] | null;
}

/** Finds secrets in the pieces joined, and gives each piece its part of them. */
function findAcross(pieces: readonly Piece[], redactor: Redactor): void {
  let length = 0;
  const starts = pieces.map(({ text }) => (length += text.length) - text.length);
  for (const { start, end } of redactor.find(pieces.map(({ text }) => text).join(''))) {
    for (let index = lastUpTo(starts, start); (starts[index] ?? end) < end; index++) {
      const [piece, offset = 0] = [pieces[index], starts[index]];
      if (!piece) continue;
      (piece.secrets ??= []).push({
        start: Math.max(0, start - offset),
        end: Math.min(piece.text.length, end - offset),
      });
    }
  }
}

/** The edits that take every secret out of a reply's text, ascending and apart. */
export function replyEdits(reply: string, redactor: Redactor): Edit[] {
  const { events, others, payloadOf } = replyParts(reply);
  const plainEdits = (part: MappedText) => maskEdits(part, redactor.find(part.text));
  const edits = others.flatMap(({ start, end }) => plainEdits(sliced(unmapped(reply), start, end)));
  const add = (more: Edit[]) => more.forEach((edit) => edits.push(edit));
  /** A new one begins with each translation. */
  const answers: Piece[][] = [[]];
  const streams = new Map<string, Piece[]>();

  for (const event of events) {
    const { isTranslation, shares, leaves, plain } = payloadTexts(payloadOf(event));
    add(leaves.flatMap((leaf) => leafEdits(leaf, redactor)));
    add(plain.flatMap(plainEdits));
    if (isTranslation) answers.push([]);
    for (const [share, { value, stream, isAnswer }] of shares.entries()) {
      const piece = { text: value.text, event, share, isAnswer, secrets: null };
      if (isAnswer) answers.at(-1)?.push(piece);
      if (!streams.has(stream)) streams.set(stream, []);
      streams.get(stream)?.push(piece);
    }
  }

  for (const answer of answers) findAcross(answer, redactor);
  for (const pieces of streams.values()) {
    const unshown = pieces.filter(({ isAnswer }) => !isAnswer);
    if (unshown.length > 0 && pieces.length > 1) findAcross(pieces, redactor);
    // Nothing says that these belong together, so each may also be a whole text.
    for (const piece of unshown) findAcross([piece], redactor);
  }

  const withSecrets = [...streams.values()].flatMap((all) => all.filter(({ secrets }) => secrets));
  for (const [event, pieces] of Map.groupBy(withSecrets, (piece) => piece.event)) {
    const { shares } = payloadTexts(payloadOf(event));
    for (const piece of pieces) {
      const share = shares[piece.share];
      if (share) add(maskEdits(share.value, merged(piece.secrets ?? []), share.spelling));
    }
  }
  return merged(edits);
}
