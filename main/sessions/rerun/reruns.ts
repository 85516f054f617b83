import { refuse } from '#contract/problem';
import type { RerunPlan, RerunProgress } from '#contract/rerun';
import type { Core } from '../../core';
import { Listeners } from '../../runtime/listeners';
import { newSession } from '../new-session';
import { questionsOf } from './questions-of';
import { Rerun } from './rerun';

/** The re-runs that are under way or paused, by the id of the session that each fills. */
export class Reruns {
  readonly changed = new Listeners<RerunProgress[]>();
  private readonly open = new Map<string, Rerun>();

  constructor(
    private readonly core: Pick<Core, 'store' | 'turns' | 'deployments'>,
    private readonly quitting: AbortSignal,
  ) {}

  /** Gives a new session's id for each deployment. Nothing is sent before `notBefore` settles. */
  async start(plan: RerunPlan, notBefore?: Promise<unknown>): Promise<string[]> {
    const { store, turns, deployments } = this.core;
    const original =
      (await turns.session(plan.sessionId)) ??
      refuse('session-missing', 'That session is no longer here.', 'Pick another.');
    const questions = questionsOf(original, plan);
    const targets = plan.deploymentIds.map((id) => deployments.find(id));
    const { ticket, tags, redacted, fromCitizen } = original;
    const oneOfSeveral = plan.turnId !== null && original.turns.length > 1;
    const title = (oneOfSeveral && questions[0]?.question.text) || original.title;

    async function connectTogether(id: string) {
      await notBefore;
      await Promise.allSettled(targets.map((target) => deployments.connect(target.id)));
      return deployments.connect(id);
    }

    return targets.map(({ id, name }) => {
      const inherited = { title, ticket, tags, redacted, fromCitizen };
      const session = newSession({ kind: 'rerun', rerunOf: original.id, ...inherited });
      const rerun = new Rerun({
        store: store.sessions,
        turns,
        session,
        questions,
        deploymentName: name,
        quitting: this.quitting,
        connect: () => connectTogether(id),
        onChange: () => this.announce(),
      });
      this.open.set(session.id, rerun);
      void rerun.run();
      return session.id;
    });
  }

  list(): RerunProgress[] {
    return [...this.open.values()].flatMap((rerun) => rerun.progress() ?? []);
  }

  resume(sessionId: string): void {
    const rerun = this.open.get(sessionId);
    if (rerun?.progress()?.problem) void rerun.run();
  }

  stop(sessionId: string): void {
    this.open.get(sessionId)?.stop();
  }

  private announce(): void {
    for (const [id, rerun] of this.open) if (!rerun.progress()) this.open.delete(id);
    this.changed.notify(this.list());
  }
}
