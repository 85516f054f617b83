import { useEffect, useRef, type FocusEvent } from 'react';

/**
 * For a part whose buttons go when they are pressed, as Sweep, Stop and Resume do. It gives a ref
 * for the element that then takes the focus, and the part's `onFocus`.
 */
export function useFocusRescue<Refuge extends HTMLElement>() {
  const refuge = useRef<Refuge>(null);
  const lastFocused = useRef<Element>(null);
  useEffect(() => {
    if (lastFocused.current?.isConnected !== false) return;
    lastFocused.current = null;
    if (document.activeElement === document.body) refuge.current?.focus();
  });
  function noteFocus({ target }: FocusEvent) {
    lastFocused.current = target;
  }
  return [refuge, noteFocus] as const;
}
