import type { MouseEvent } from 'react';

function isInColumnOf(text: Text, index: number, x: number): boolean {
  if (index < 0 || index >= text.length) return false;
  const character = new Range();
  character.setStart(text, index);
  character.setEnd(text, index + 1);
  const { left, right } = character.getBoundingClientRect();
  return x >= left && x <= right;
}

/** Where the clicked character stands in the answer; null for a link, a selection or empty space. */
export function clickedOffset({ clientX, clientY }: MouseEvent): number | null {
  if (getSelection()?.isCollapsed === false) return null;
  const caret = document.caretPositionFromPoint(clientX, clientY);
  if (!(caret?.offsetNode instanceof Text)) return null;
  const text = caret.offsetNode;
  const start = text.parentElement?.dataset.offset;
  if (start === undefined || text.parentElement?.closest('a')) return null;
  // The caret goes to the nearer edge of the character, so that may be before or after it.
  const index = [caret.offset, caret.offset - 1].find((at) => isInColumnOf(text, at, clientX));
  return index === undefined ? null : Number(start) + index;
}
