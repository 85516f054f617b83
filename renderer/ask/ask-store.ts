import { create } from 'zustand';
import type { DeploymentEntry } from '#contract/deployment';
import { definePhrases } from '#contract/phrase';
import { problemOf, refuse, type Problem } from '#contract/problem';
import type { Question } from '#contract/question';
import { continuesOn } from '#contract/session';
import { call } from '../bridge';
import { inspect } from '../turns/inspection-store';
import { showScreen } from '../navigation/navigation';
import { withConsent } from '../turns/citizen-consent';
import { loadedSession } from '../turns/sessions-store';
import { draftOf, readOverrides, type OverridesDraft } from '../question/overrides-draft';

const says = definePhrases('ask', {
  badOverride: 'An override cannot be sent. {fault}',
  correct: 'Correct it under Overrides.',
});

export interface Draft extends Omit<Question, 'overrides'> {
  overrides: OverridesDraft;
}

export const useDraft = create<Draft>(() => ({
  text: '',
  history: [],
  language: 'EN',
  category: null,
  serviceLabels: [],
  stream: true,
  overrides: {},
}));

export const useAsk = create(() => ({
  /** Null for a session that begins with the next question. */
  sessionId: sessionStorage.getItem('sessionId'),
  /** The questions that main has not sent yet: it may be starting the demo, or waiting for an answer. */
  unsent: [] as { sessionId: string | null; text: string }[],
  problem: null as Problem | null,
  /** Counts the requests to put the cursor in the question box. */
  focusRequests: 0,
}));

useAsk.subscribe(({ sessionId }) => {
  if (sessionId) sessionStorage.setItem('sessionId', sessionId);
  else sessionStorage.removeItem('sessionId');
});

/** A question to another deployment starts a new session, which shows as soon as it is being typed. */
export function typeQuestion(text: string, deploymentId: string): void {
  useDraft.setState({ text });
  const session = loadedSession(useAsk.getState().sessionId);
  if (text && session && !continuesOn(session, deploymentId)) useAsk.setState({ sessionId: null });
}

export const useUnsent = () =>
  useAsk(({ unsent, sessionId }) => unsent.find((each) => each.sessionId === sessionId)?.text);

export function openSession(sessionId: string | null, turnId: string | null = null): void {
  useAsk.setState(({ focusRequests }) => ({
    sessionId,
    problem: null,
    focusRequests: focusRequests + (sessionId ? 0 : 1),
  }));
  useDraft.setState({ history: [] });
  inspect(turnId);
  showScreen('ask');
}

/** After a reload or a crash, goes back to the answer that is still streaming. */
export async function resumeRunningTurn(): Promise<void> {
  const running = (await call('turns.runningSessions')).at(-1);
  if (running) useAsk.setState(({ sessionId }) => ({ sessionId: sessionId ?? running }));
}

/** Puts a question in the form of a new session, and sends nothing. */
export function fillDraft({ overrides, ...question }: Question): void {
  openSession(null);
  useDraft.setState({ ...question, overrides: draftOf(overrides) }, true);
}

/** Sends the draft, or `text` with the draft's settings. A refused question stays in the form. */
export async function send(
  deployment: Pick<DeploymentEntry, 'id' | 'name' | 'route'>,
  text?: string,
) {
  const draft = useDraft.getState();
  const { sessionId, unsent } = useAsk.getState();
  const own = { sessionId, text: text ?? draft.text };
  if (unsent.some((other) => other.sessionId === sessionId) || !own.text.trim()) return;

  useAsk.setState({ unsent: [...unsent, own], problem: null });
  if (text === undefined) useDraft.setState({ text: '' });
  const putBack = () =>
    useDraft.setState((now) => ({ text: [own.text, now.text].filter(Boolean).join('\n') }));
  try {
    const question = { ...draft, text: own.text, overrides: checkedOverrides(draft, deployment) };
    const started = await withConsent([deployment], (consented) =>
      call('turns.ask', {
        deploymentId: deployment.id,
        sessionId: loadedSession(sessionId) === null ? null : sessionId,
        question,
        consented,
      }),
    );
    if (!started) putBack();
    else if (useAsk.getState().sessionId === sessionId) {
      useDraft.setState({ history: [] });
      useAsk.setState({ sessionId: started.sessionId });
      inspect(started.turnId);
    }
  } catch (error) {
    putBack();
    useAsk.setState({ problem: problemOf(error) });
  } finally {
    useAsk.setState((now) => ({ unsent: now.unsent.filter((other) => other !== own) }));
  }
}

function checkedOverrides(draft: Draft, { route }: Pick<DeploymentEntry, 'route'>) {
  const { overrides, errors } = readOverrides(route === 'direct' ? draft.overrides : {});
  const [fault] = Object.values(errors);
  return fault ? refuse('invalid-override', says.badOverride({ fault }), says.correct) : overrides;
}
