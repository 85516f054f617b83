import { useEffect, useEffectEvent, useState } from 'react';
import type { EventName } from '#contract/channels/index';
import { problemOf, type Problem } from '#contract/problem';
import { subscribe } from '../bridge';

export interface Loaded<Value> {
  /** The latest value; while `loading`, that of the key before. */
  value?: Value;
  problem?: Problem;
  loading: boolean;
  reload: () => void;
}

/** Loads a value whenever `key` (any JSON) changes or main sends `reloadOn`. Late replies are dropped. */
export function useLoaded<Value>(
  key: unknown,
  load: () => Promise<Value>,
  reloadOn?: EventName,
): Loaded<Value> {
  const keyJson = JSON.stringify(key);
  const [round, setRound] = useState(0);
  const [state, setState] = useState<{ keyJson?: string; value?: Value; problem?: Problem }>({});
  const loadLatest = useEffectEvent(load);
  const reload = () => setRound((count) => count + 1);

  useEffect(() => {
    const outdated = new AbortController();
    const settle = (result: { value?: Value; problem?: Problem }) => {
      if (!outdated.signal.aborted) setState({ keyJson, ...result });
    };
    loadLatest().then(
      (value) => settle({ value }),
      (error: unknown) => settle({ problem: problemOf(error) }),
    );
    if (reloadOn) subscribe(reloadOn, reload, outdated.signal);
    return () => outdated.abort();
  }, [keyJson, reloadOn, round]);

  return { value: state.value, problem: state.problem, loading: state.keyJson !== keyJson, reload };
}
