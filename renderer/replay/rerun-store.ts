import { create } from 'zustand';
import type { CallInput } from '#contract/channels/index';
import type { DeploymentEntry } from '#contract/deployment';
import { definePhrases } from '#contract/phrase';
import type { TurnAddress } from '#contract/preferences';
import { refuse } from '#contract/problem';
import type { RerunProgress } from '#contract/rerun';
import type { SavedTurn, Session } from '#contract/session';
import { call, subscribe } from '../bridge';
import { listedDeployments } from '../deployments/deployments-store';
import { markSeen, usePreferences } from '../preferences/preferences-store';
import { withConsent } from '../turns/citizen-consent';
import { loadedSession } from '../turns/sessions-store';
import { attempt } from '../ui/notices-store';
import { addressOf, openReplay } from './replay-store';

const says = definePhrases('rerun-window', {
  turnMissing: 'That turn is no longer here.',
  pickAnother: 'Pick another.',
});

const backendNotice = 'backend-rerun';

export interface RerunSubject {
  session: Session;
  turn: SavedTurn;
}

/** What the re-run dialog opens with. */
export interface RerunPreset extends RerunSubject {
  wholeSession?: boolean;
  twoDeployments?: boolean;
  repeats?: number;
}

export const useReruns = create(() => ({
  open: [] as RerunProgress[],
  preset: null as RerunPreset | null,
  showsBackendNotice: false,
}));

export const planRerun = (preset: RerunPreset | null) => useReruns.setState({ preset });

export function followReruns(signal: AbortSignal): void {
  const show = (open: RerunProgress[]) => useReruns.setState({ open });
  subscribe('reruns.changed', show, signal);
  attempt(call('reruns.list').then(show));
}

/** The turn's own deployment if that is known here, else the one in use. */
export function usualTarget(turn: SavedTurn): DeploymentEntry | undefined {
  const byId = (wanted: string | null) => listedDeployments().find(({ id }) => id === wanted);
  return byId(turn.deploymentId) ?? byId(usePreferences.getState().deploymentId);
}

type RerunOptions = Pick<CallInput<'reruns.start'>, 'changes' | 'repeats'> &
  Pick<RerunPreset, 'wholeSession'>;

/** Any screen can start a re-run, so the guard against a second click is here. */
let starting = false;

/** One deployment streams beside the original, two beside each other. False if nothing was sent. */
export async function startRerun(
  { session, turn }: RerunSubject,
  targets: DeploymentEntry[],
  { wholeSession, ...options }: RerunOptions = {},
): Promise<boolean> {
  if (starting) return false;
  starting = true;
  const started = await withConsent(targets, (consented) =>
    call('reruns.start', {
      ...options,
      sessionId: session.id,
      turnId: wholeSession ? null : turn.id,
      deploymentIds: targets.map(({ id }) => id),
      consented,
    }),
  ).finally(() => (starting = false));
  if (!started) return false;
  const showsBackendNotice =
    targets.some(({ route }) => route === 'backend') &&
    !usePreferences.getState().seen.includes(backendNotice);
  useReruns.setState({ showsBackendNotice });
  if (showsBackendNotice) markSeen(backendNotice);

  const [first, second] = started.map((sessionId) => ({ sessionId }));
  if (first && second) openReplay(first, second);
  else openReplay(wholeSession ? { sessionId: session.id } : addressOf(turn), first ?? null);
  return true;
}

/** Sends a turn again, and shows it streaming beside the original. A failure is told in a notice. */
export function rerunBeside({ sessionId, turnId }: TurnAddress): void {
  async function rerun() {
    const session = loadedSession(sessionId) ?? (await call('sessions.get', sessionId));
    const turn = session?.turns.find(({ id }) => turnId === undefined || id === turnId);
    if (!session || !turn) refuse('session-missing', says.turnMissing, says.pickAnother);
    const target = usualTarget(turn);
    if (target) await startRerun({ session, turn }, [target]);
    else planRerun({ session, turn });
  }
  attempt(rerun());
}
