import { Mutex, once } from 'es-toolkit';
import { once as whenever } from 'node:events';
import type { VerifyProgress } from '#contract/case';
import type { Verification } from '#contract/case-history';
import type { Deployment } from '#contract/deployment';
import { ProblemError } from '#contract/problem';
import type { Causes } from '../causes/causes';
import type { Connection } from '../deployment/connection';
import type { Deployments } from '../deployment/deployments';
import { Jobs, type JobControls } from '../runtime/jobs';
import { requireConsentForTurns } from '../sessions/consent';
import { ownDeploymentOf, wasAskedOf } from '../sessions/own-deployment';
import type { Cases } from './cases';
import { judgeCase, type Judging, type JudgingParts, type Visit } from './judge-case';

export interface VerifierParts extends JudgingParts {
  cases: Pick<Cases, 'changed'>;
  causes: Pick<Causes, 'subject' | 'find'>;
  deployments: Pick<Deployments, 'list'>;
}

/** Where a case is asked again. */
export interface Target {
  deployment: Pick<Deployment, 'id' | 'name' | 'address'>;
  connect: () => Promise<Connection>;
}

export interface Wish {
  turnId: string;
  target: Target;
}

export interface VerifyOptions extends Pick<Judging, 'signal' | 'rate' | 'base'> {
  /** The person has agreed to send citizens' questions to a deployment other than their own. */
  consented: boolean;
  onVerified?: (turnId: string, verification: Verification) => Promise<void>;
}

/** Asks cases again, one after another, and notes in each what came of it. */
export class Verifier {
  /** By turn id. */
  readonly jobs = new Jobs<Omit<VerifyProgress, 'turnId'>>();
  private readonly queue = new Mutex();

  constructor(private readonly parts: VerifierParts) {}

  /** Whether the case came from there, or from no deployment that is in Settings. */
  async belongsOn(turnId: string, deployment: Target['deployment']): Promise<boolean> {
    const { turn } = await this.parts.causes.subject(turnId);
    return !ownDeploymentOf(turn, this.parts.deployments) || wasAskedOf(turn, deployment);
  }

  /** Gives what was noted: nothing for a case that was stopped, or changed or deleted meanwhile. */
  async verify(wishes: readonly Wish[], options: VerifyOptions): Promise<Verification[]> {
    for (const { turnId, target } of wishes) {
      const { turn, session } = await this.parts.causes.subject(turnId);
      requireConsentForTurns(session, [turn], target.deployment, options.consented);
    }
    const visits = new Map<string, Visit>();
    const noted: Verification[] = [];
    const problems = await Promise.all(
      wishes.map(({ turnId, target }) => {
        const { id } = target.deployment;
        const visit = visits.get(id) ?? { connect: once(target.connect), outage: null };
        visits.set(id, visit);
        return this.jobs.run(turnId, { answered: null, wait: null }, async (job) => {
          const signal = AbortSignal.any([job.signal, options.signal]);
          const verification = await this.queued(signal, () =>
            this.verifyOne(turnId, target, visit, { ...options, signal }, job.report),
          );
          if (!verification) return;
          noted.push(verification);
          await options.onVerified?.(turnId, verification);
        });
      }),
    );
    const problem = problems.find((each) => each !== null);
    if (problem) throw new ProblemError(problem);
    return noted;
  }

  progress(): VerifyProgress[] {
    return this.jobs
      .list()
      .flatMap(({ key, progress, problem }) => (problem ? [] : { turnId: key, ...progress }));
  }

  /** Null once it is stopped, which a case that still waits is at once. */
  private async queued<Value>(
    signal: AbortSignal,
    work: () => Promise<Value>,
  ): Promise<Value | null> {
    const admitted = this.queue.acquire();
    try {
      signal.throwIfAborted();
      await Promise.race([admitted, whenever(signal, 'abort')]);
      signal.throwIfAborted();
      return await work();
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      void admitted.then(() => this.queue.release());
    }
  }

  private async verifyOne(
    turnId: string,
    { deployment }: Target,
    visit: Visit,
    options: VerifyOptions,
    report: JobControls<Omit<VerifyProgress, 'turnId'>>['report'],
  ): Promise<Verification | null> {
    const { store, causes, cases } = this.parts;
    const held = await store.cases.storedCase(turnId);
    if (!held) return null;
    report({ answered: 0, wait: null });
    const subject = await causes.subject(turnId);
    const elsewhere = !(await this.belongsOn(turnId, deployment));
    const onProgress: Judging['onProgress'] = (answered, wait) => report({ answered, wait });
    const { documents, ...found } = await judgeCase(held, subject, {
      ...this.parts,
      ...options,
      visit,
      onProgress,
    });
    options.signal.throwIfAborted();
    const verification: Verification = {
      type: 'verification',
      timestamp: Date.now(),
      deploymentName: deployment.name,
      elsewhere,
      ...found,
    };
    const counts = !elsewhere && found.state !== 'unjudged';
    const { id: deploymentId, address } = deployment;
    const sighting = counts ? { deploymentId, address, documents } : null;
    const kept = await store.cases.keepVerification(
      turnId,
      held.explanation,
      verification,
      sighting,
    );
    cases.changed.notify();
    return kept ? verification : null;
  }
}
