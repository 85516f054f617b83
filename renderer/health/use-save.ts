import { useState } from 'react';
import { problemOf, type Problem } from '#contract/problem';

/** For a dialog: closes it once `saving` is done, or keeps it open with the problem. */
export function useSave(onClose: () => void) {
  const [problem, setProblem] = useState<Problem>();
  const save = (saving: Promise<unknown>) =>
    void saving.then(onClose, (error: unknown) => setProblem(problemOf(error)));
  return { problem, save };
}
