import { useEffect, useRef } from 'react';

const nearEndPixels = 40;
const blocksInJump = 3;

/** Keeps a growing scroller at its end, until the reader scrolls up. */
export function useFollowEnd(enabled = true) {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = scroller.current;
    if (!enabled || !element?.firstElementChild) return;
    let following = true;
    let lastTop = element.scrollTop;
    element.onscroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = element;
      const atEnd = scrollHeight - scrollTop - clientHeight < nearEndPixels;
      following = atEnd || (following && scrollTop >= lastTop);
      lastTop = scrollTop;
    };
    const follow = () => {
      if (following) element.scrollTop = element.scrollHeight;
    };
    const growth = new ResizeObserver(follow);
    growth.observe(element.firstElementChild);
    // Many blocks at once are followed before the frame, which would lay out those at the old place.
    const jumps = new MutationObserver((changes) => {
      const isJump = changes.some(({ addedNodes }) => addedNodes.length > blocksInJump);
      if (isJump && element.scrollTop >= lastTop) follow();
    });
    jumps.observe(element, { childList: true, subtree: true });
    return () => {
      growth.disconnect();
      jumps.disconnect();
    };
  }, [enabled]);
  return scroller;
}
