import { useEffect, useEffectEvent } from 'react';

/** Runs `action` once, a while after each change of `since`, unless `afterMs` is null. */
export function useRepeat(action: () => void, afterMs: number | null, since: unknown) {
  const act = useEffectEvent(action);
  useEffect(() => {
    if (afterMs === null) return;
    let timer: number;
    const waitAndAct = () => {
      // Nobody reads a hidden window, so the deployment is spared the request.
      timer = window.setTimeout(() => (document.hidden ? waitAndAct() : act()), afterMs);
    };
    waitAndAct();
    return () => clearTimeout(timer);
  }, [afterMs, since]);
}
