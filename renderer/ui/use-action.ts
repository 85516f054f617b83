import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { problemOf, type Problem } from '#contract/problem';

export interface Action<Input> {
  /** Does nothing while an earlier run goes on, so a double click sends once. */
  run: (input: Input) => void;
  busy: boolean;
  /** Why the last run failed. */
  problem: Problem | null;
  clear: () => void;
}

/** Something that the user starts and main carries out, with its progress and its failure. */
export function useAction<Input = void, Output = unknown>(
  perform: (input: Input) => Promise<Output>,
  onDone?: (output: Output) => void,
): Action<Input> {
  // The mutation's own state reaches this component only at its next render.
  const running = useRef(false);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: (input: Input) => perform(input),
    onSuccess: (output) => onDone?.(output),
    onSettled: () => {
      running.current = false;
    },
  });
  return {
    run(input) {
      if (running.current) return;
      running.current = true;
      mutate(input);
    },
    busy: isPending,
    problem: error && problemOf(error),
    clear: reset,
  };
}
