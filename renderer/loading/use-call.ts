import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { CallInput, CallName, CallOutput, EventName } from '#contract/channels/index';
import { problemOf, type Problem } from '#contract/problem';
import { call, subscribe } from '../bridge';

export interface Loaded<Value> {
  /** The latest value; while `loading`, that of the input before. */
  value?: Value;
  problem?: Problem;
  loading: boolean;
  reload: () => void;
}

interface CallOptions {
  /** The event by which main says that the value has changed. */
  reloadOn?: EventName;
  /** Any JSON, besides the input, whose change makes the value out of date. */
  dependsOn?: unknown;
}

/** Asks main, and again whenever the input changes. With a null input it asks nothing. */
export function useCall<Name extends CallName>(
  name: Name,
  input?: CallInput<Name> | null,
  { reloadOn, dependsOn }: CallOptions = {},
): Loaded<CallOutput<Name>> {
  const { data, error, isPending, isPlaceholderData, refetch } = useQuery({
    queryKey: [name, input, dependsOn],
    // A query may not give undefined, which some calls do.
    queryFn: async () => ({
      value: input === null ? undefined : await call<Name>(name, ...([input] as never)),
    }),
    placeholderData: keepPreviousData,
  });
  // The first load would be joined, not restarted, and its reply may predate the change.
  const reload = () =>
    void refetch().then(() => (isPending || isPlaceholderData ? refetch() : null));

  const onChange = useEffectEvent(reload);
  useEffect(() => {
    const unmounted = new AbortController();
    if (reloadOn) subscribe(reloadOn, () => onChange(), unmounted.signal);
    return () => unmounted.abort();
  }, [reloadOn]);

  return {
    value: error ? undefined : data?.value,
    problem: error ? problemOf(error) : undefined,
    loading: isPending || isPlaceholderData,
    reload,
  };
}
