import type { RerunPlan, RerunProgress } from '#contract/rerun';
import type { Deployments } from '../../deployment/deployments';
import { Jobs } from '../../runtime/jobs';
import { requireConsentForTurns } from '../consent';
import { newRerunSession } from '../new-session';
import { refuseMissingSession } from '../session-problems';
import type { Turns } from '../turns';
import { questionsOf } from './questions-of';
import { sendAgain, type RerunParts, type RerunState } from './rerun';

export interface RerunsParts extends Pick<RerunParts, 'store' | 'quitting'> {
  turns: Pick<Turns, 'ask' | 'session'>;
  deployments: Pick<Deployments, 'find' | 'connect'>;
}

/** The re-runs that are under way or paused, by the id of the session that each fills. */
export class Reruns {
  readonly jobs = new Jobs<RerunState>();

  constructor(private readonly parts: RerunsParts) {}

  /** Gives a new session's id for each deployment. Nothing is sent before `notBefore` settles. */
  async start(plan: RerunPlan, notBefore?: Promise<unknown>): Promise<string[]> {
    const { turns, deployments } = this.parts;
    const original = (await turns.session(plan.sessionId)) ?? refuseMissingSession();
    const sent = original.turns.filter(({ id }) => plan.turnId === null || id === plan.turnId);
    const questions = questionsOf(sent, plan);
    const targets = plan.deploymentIds.map((id) => deployments.find(id));
    for (const target of targets) requireConsentForTurns(original, sent, target, plan.consented);
    const title =
      (sent.length < original.turns.length && questions[0]?.question.text) || original.title;

    async function connectTogether(id: string) {
      await notBefore;
      await Promise.allSettled(targets.map((target) => deployments.connect(target.id)));
      return deployments.connect(id);
    }

    return targets.map(({ id, name }) => {
      const session = newRerunSession(original, { title });
      const state = { deploymentName: name, questions: questions.length, answered: 0, wait: null };
      void this.jobs.run(session.id, state, async (job) => {
        const connection = await connectTogether(id);
        await sendAgain({ ...this.parts, connection, session, questions }, job);
      });
      return session.id;
    });
  }

  list(): RerunProgress[] {
    return this.jobs.list().map(({ key, progress, problem }) => ({
      ...progress,
      sessionId: key,
      wait: problem ? null : progress.wait,
      problem,
    }));
  }
}
