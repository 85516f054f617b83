import { useEffect, useRef } from 'react';

const nearEndPixels = 40;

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
    const growth = new ResizeObserver(() => {
      if (following) element.scrollTop = element.scrollHeight;
    });
    growth.observe(element.firstElementChild);
    return () => growth.disconnect();
  }, [enabled]);
  return scroller;
}
