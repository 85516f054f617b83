import { useEffect, useRef } from 'react';

/**
 * Keeps the keyboard's focus in a part whose controls come and go. When the focused one is removed or
 * disabled, the focus moves to the first of `homes` that is there. They are selectors, best first.
 */
export function useKeptFocus<Part extends HTMLElement>(homes: readonly string[]) {
  const ref = useRef<Part>(null);
  useEffect(() => {
    const part = ref.current;
    if (!part) return;
    let focused: Element | null = null;
    const changes = new MutationObserver(() => {
      const { activeElement, body } = document;
      const isGone = !focused?.isConnected || focused.matches(':disabled');
      if (activeElement === focused && !isGone) return;
      changes.disconnect();
      if (!isGone || (activeElement !== body && activeElement !== focused)) return;
      homes
        .map((home) => part.querySelector<HTMLElement>(home))
        .find(Boolean)
        ?.focus();
    });
    const follow = () => {
      focused = document.activeElement;
      changes.observe(part, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    };
    part.addEventListener('focusin', follow);
    return () => {
      part.removeEventListener('focusin', follow);
      changes.disconnect();
    };
  }, [homes]);
  return ref;
}
