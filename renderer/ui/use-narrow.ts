import { useSyncExternalStore } from 'react';

const narrow = matchMedia('(width < 860px)');

function watch(onChange: () => void) {
  narrow.addEventListener('change', onChange);
  return () => narrow.removeEventListener('change', onChange);
}

/** True in a small or strongly zoomed window, where panes do not fit side by side. */
export const useNarrow = () => useSyncExternalStore(watch, () => narrow.matches);
