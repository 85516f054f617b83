import { useState } from 'react';
import { problemOf, type Problem } from '#contract/problem';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';

/** The sessions' marks; undefined until they are loaded. One that cannot be saved still counts. */
export function useMarkedWords(sessionIds: string[]) {
  const saved = useCall('escalation.markedWords', sessionIds);
  const [changed, setChanged] = useState<{ words: string[]; problem?: Problem }>();

  function setWords(words: string[]): void {
    setChanged({ words });
    for (const id of new Set(sessionIds)) {
      call('sessions.edit', { id, details: { markedWords: words } }).catch((error: unknown) =>
        setChanged((latest) => latest && { ...latest, problem: problemOf(error) }),
      );
    }
  }
  return {
    words: changed?.words ?? saved.value,
    problem: saved.problem ?? changed?.problem,
    setWords,
  };
}
