import type { MouseEvent } from 'react';

/** Where the clicked character stands in the answer; null for a link, a selection or empty space. */
export function clickedOffset({ target, clientX: x, clientY: y }: MouseEvent): number | null {
  if (!(target instanceof HTMLElement) || target.closest('a')) return null;
  if (getSelection()?.isCollapsed === false) return null;
  const caret = document.caretPositionFromPoint(x, y);
  const start = target.dataset.offset;
  if (start === undefined) return null;
  if (caret?.offsetNode.parentNode !== target || caret.offset === 0) return Number(start);

  // The caret goes to the nearer edge of the character, which may be the one after it.
  const before = new Range();
  before.setStart(caret.offsetNode, caret.offset - 1);
  before.setEnd(caret.offsetNode, caret.offset);
  const { left, right, top, bottom } = before.getBoundingClientRect();
  const isOnBefore = x >= left && x <= right && y >= top && y <= bottom;
  const isAtEnd = caret.offset === target.textContent.length;
  return Number(start) + caret.offset - (isOnBefore || isAtEnd ? 1 : 0);
}
