import { create } from 'zustand';
import { problemOf, type Problem } from '#contract/problem';
import { word } from '#contract/word';
import { call, subscribe } from '../bridge';

export interface Notice {
  key: string;
  text: string;
  tone: 'accent' | 'fault';
  action?: { label: string; run: () => void };
}

export const useNotices = create(() => ({ notices: [] as Notice[], announcement: '' }));

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }));
}

function show(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ key }) => key !== notice.key), notice],
  }));
}

/** A line in the corner that goes by itself, or sooner through the function that this gives. */
export function notify(
  text: string,
  { forMs = 4000, ...rest }: Partial<Pick<Notice, 'key' | 'action'>> & { forMs?: number } = {},
): () => void {
  const notice: Notice = { key: text, text, tone: 'accent', ...rest };
  show(notice);
  setTimeout(dismiss, forMs, notice);
  return () => dismiss(notice);
}

/** Stays until it is dismissed. */
export function notifyProblem({ code, message, nextStep }: Problem): void {
  show({ key: code, text: `${word(message)} ${word(nextStep)}`, tone: 'fault' });
}

/** For an event handler: runs an action, and tells the operator if it fails. */
export function attempt(action: Promise<unknown>): void {
  action.catch((error: unknown) => notifyProblem(problemOf(error)));
}

/** Has a screen reader say this once. */
export const announce = (announcement: string) => useNotices.setState({ announcement });

export function listenForProblems(signal: AbortSignal): void {
  subscribe('app.problem', notifyProblem, signal);
  attempt(call('app.openingProblems').then((problems) => problems.forEach(notifyProblem)));
}
