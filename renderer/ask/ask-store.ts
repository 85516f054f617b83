import { create } from 'zustand';
import type { DeploymentEntry } from '#contract/deployment';
import { problemOf, refuse, type Problem } from '#contract/problem';
import type { Question } from '#contract/question';
import { call } from '../bridge';
import { inspect } from '../turns/inspection-store';
import { showScreen } from '../navigation/navigation';
import { maySend } from '../turns/citizen-consent';
import { loadedSession } from '../turns/sessions-store';
import { historyOf } from './history';
import { draftOf, readOverrides, type OverridesDraft } from '../question/overrides-draft';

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
  /** The question on its way to main, which may first have to start the demo. */
  sending: null as string | null,
  problem: null as Problem | null,
  /** Counts the requests to put the cursor in the question box. */
  focusRequests: 0,
}));

useAsk.subscribe(({ sessionId }) => {
  if (sessionId) sessionStorage.setItem('sessionId', sessionId);
  else sessionStorage.removeItem('sessionId');
});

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
  useDraft.setState({ ...question, overrides: draftOf(overrides) });
}

/** Sends the draft, or `text` with the draft's settings. A refused question stays in the form. */
export async function send(
  deployment: Pick<DeploymentEntry, 'id' | 'name' | 'route'>,
  text?: string,
) {
  const draft = useDraft.getState();
  const { sessionId, sending } = useAsk.getState();
  const session = loadedSession(sessionId);
  const asked = text ?? draft.text;
  if (sending !== null || !asked.trim()) return;
  if (session && !(await maySend(session, deployment))) return;

  useAsk.setState({ sending: asked, problem: null });
  if (text === undefined) useDraft.setState({ text: '' });
  try {
    const { overrides, errors } = readOverrides(
      deployment.route === 'direct' ? draft.overrides : {},
    );
    const [error] = Object.values(errors);
    if (error) refuse('invalid-override', `The override ${error}.`, 'Correct it under Overrides.');
    const started = await call('turns.ask', {
      deploymentId: deployment.id,
      sessionId: session === null ? null : sessionId,
      question: {
        ...draft,
        text: asked,
        overrides,
        history: session ? historyOf(session) : draft.history,
      },
    });
    useDraft.setState({ history: [] });
    useAsk.setState({ sessionId: started.sessionId });
    inspect(started.turnId);
  } catch (error) {
    useDraft.setState((current) => ({ text: current.text || asked }));
    useAsk.setState({ problem: problemOf(error) });
  } finally {
    useAsk.setState({ sending: null });
  }
}
