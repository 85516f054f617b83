import type { Span } from '#contract/finding';
import { limits } from '#contract/limits';
import { withoutAddresses, withoutCode } from './code';
import { promptEchoesIn } from './prompt-echoes';
import { reasoningIn } from './reasoning';
import { hidden, joined } from './spans';
import { templateTokensIn } from './template-tokens';

/** An answer taken apart. Each text is as long as the answer, so offsets hold in all of them. */
export function takeApart(answer: string) {
  const prose = withoutCode(answer.slice(0, limits.shownAnswerCharacters));
  // Each stray part is reported once, by the first reader that knows it.
  const reasoning = reasoningIn(prose);
  const unreasoned = hidden(prose, reasoning);
  const tokens = templateTokensIn(unreasoned);
  const decoded = hidden(unreasoned, Object.values(tokens).flat());
  const echoes = promptEchoesIn(decoded);
  const body = hidden(decoded, Object.values(echoes).flat());
  return {
    /** All but code. */
    prose,
    reasoning,
    tokens,
    echoes,
    /** The prose that was meant for the citizen. */
    body,
    /** The body without its addresses. */
    words: withoutAddresses(body),
  };
}

/** Several rules ask for the same work on a turn, and it is done once. */
export function oncePer<Key extends object, Value>(work: (key: Key) => Value) {
  const done = new WeakMap<Key, { value: Value }>();
  return (key: Key): Value => {
    const entry = done.get(key) ?? { value: work(key) };
    done.set(key, entry);
    return entry.value;
  };
}

export const readText = oncePer(({ answer }: { answer: string }) => takeApart(answer));

/** The first kind that was found, and the spans of all kinds; null if none was. */
export function foundKinds<Kind extends string>(byKind: Record<Kind, Span[]>) {
  const kind = (Object.keys(byKind) as Kind[]).find((name) => byKind[name].length > 0);
  return kind ? { kind, spans: joined(Object.values<Span[]>(byKind).flat()) } : null;
}
