import type {
  Bridge,
  CallInput,
  CallName,
  CallOutput,
  EventName,
  EventPayload,
} from '#contract/channels/index';
import { ProblemError } from '#contract/problem';

declare global {
  interface Window {
    genie: Bridge;
  }
}

/** Asks main. It rejects with a ProblemError. */
export async function call<Name extends CallName>(
  name: Name,
  ...[input]: undefined extends CallInput<Name> ? [CallInput<Name>?] : [CallInput<Name>]
): Promise<CallOutput<Name>> {
  const result = await window.genie.calls[name](input);
  if (!result.ok) throw new ProblemError(result.problem);
  return result.value;
}

/** Listens to main until the signal aborts; with none, for as long as the page lives. */
export function subscribe<Name extends EventName>(
  name: Name,
  listener: (payload: EventPayload<Name>) => void,
  signal?: AbortSignal,
): void {
  if (signal?.aborted) return;
  const unsubscribe = window.genie.events[name]((json) =>
    listener((JSON.parse(json) as { payload: EventPayload<Name> }).payload),
  );
  signal?.addEventListener('abort', unsubscribe, { once: true });
}
