import type { Explanation } from '#contract/cause';
import type { SavedTurn } from '#contract/session';
import { useCall } from '../loading/use-call';

/** Null unless a person has marked the turn as wrong. */
export function useExplanation({ id, outcome }: SavedTurn): Explanation | null {
  const { value, loading } = useCall('causes.ofTurn', outcome && id, {
    reloadOn: 'causes.changed',
  });
  return loading ? null : (value ?? null);
}
