import { Mutex } from 'es-toolkit';
import type { Deployment } from '#contract/deployment';
import { problemOf, ProblemError } from '#contract/problem';
import type { Gate, RunPlan, RunProgress, RunReport, SuiteRun } from '#contract/suite-run';
import { estimateBatch } from '../pacing/rate';
import { Jobs } from '../runtime/jobs';
import { countNeedingConsent, requireConsent } from '../sessions/consent';
import { askAttempts, type AskingParts } from './ask-attempts';

export type SuiteParts = Pick<AskingParts, 'store' | 'turns' | 'checkSupport'>;

/** How the questions are sent, whether a run starts or resumes. */
export interface Sending extends Pick<AskingParts, 'connection' | 'rate'> {
  /** The person has agreed to send citizens' questions to a deployment other than their own. */
  consented: boolean;
  /** Stops the run. */
  signal: AbortSignal;
}

export interface StartedRun {
  runId: string;
  /** Settles when the run is whole, stopped or paused. It never rejects. */
  ended: Promise<unknown>;
}

interface ReportWish {
  runId: string;
  /** Null for the baselines. */
  earlierRunId: string | null;
  withAnswers?: boolean;
}

/** Starts, resumes and reports the runs of suites, for every front end. */
export class SuiteRuns {
  readonly jobs = new Jobs<RunProgress>();
  private readonly store;
  private readonly reporting = new Mutex();
  private readonly waitingReports = new Map<string, Promise<RunReport>>();

  constructor(private readonly parts: SuiteParts) {
    this.store = parts.store.suites;
  }

  async plan(
    suiteId: string,
    target: Deployment,
    answers: number,
    rate?: number,
  ): Promise<RunPlan> {
    return {
      ...(await estimateBatch(this.parts.store.pacing, target, answers, rate)),
      answers,
      citizenQuestions: countNeedingConsent(await this.store.citizenQuestions(suiteId), target),
    };
  }

  async start(
    wish: { suiteId: string; repeats: number; gate: Partial<Gate> },
    sending: Sending,
  ): Promise<StartedRun> {
    await this.requireConsent(wish.suiteId, sending);
    const { deployment } = sending.connection;
    return this.begin(await this.store.createRun({ ...wish, deployment }), sending);
  }

  /** Asks what a run still lacks. */
  async resume(runId: string, sending: Sending): Promise<StartedRun> {
    await this.requireConsent((await this.run(runId)).suiteId, sending);
    return this.begin(runId, sending);
  }

  /** It refuses a run that another process is running. */
  async stop(runId: string): Promise<void> {
    await this.store.refuseIfElsewhere(runId);
    if (this.progress(runId)) await this.jobs.stop(runId);
  }

  stopAll(): Promise<void> {
    return this.jobs.stopAll();
  }

  async delete(runId: string): Promise<void> {
    await this.stop(runId);
    await this.store.deleteRun(runId);
  }

  /** Null unless this process is running it. */
  progress(runId: string): RunProgress | null {
    const job = this.jobs.status(runId);
    return job && !job.problem ? job.progress : null;
  }

  async run(runId: string): Promise<SuiteRun> {
    return this.withUnsavedEnd(await this.store.suiteRun(runId));
  }

  async list(suiteId: string): Promise<SuiteRun[]> {
    return (await this.store.suiteRuns(suiteId)).map((run) => this.withUnsavedEnd(run));
  }

  /** Reports are made one at a time. Equal wishes that wait share one, so that they cannot pile up. */
  report(wish: ReportWish): Promise<RunReport> {
    const key = JSON.stringify(wish);
    const report =
      this.waitingReports.get(key) ??
      this.reporting.acquire().then(() => {
        this.waitingReports.delete(key);
        return this.makeReport(wish).finally(() => this.reporting.release());
      });
    this.waitingReports.set(key, report);
    return report;
  }

  private async makeReport({ runId, earlierRunId, withAnswers }: ReportWish): Promise<RunReport> {
    const earlierRun = earlierRunId === null ? null : await this.run(earlierRunId);
    return this.store.runReport({ run: await this.run(runId), earlierRun, withAnswers });
  }

  private async requireConsent(suiteId: string, { connection, consented }: Sending) {
    requireConsent(await this.store.citizenQuestions(suiteId), connection.deployment, consented);
  }

  private async begin(runId: string, sending: Sending): Promise<StartedRun> {
    const attempts = await this.store.claimRun(runId);
    const { answered: before, total } = await this.store.suiteRun(runId);
    const progress = { runId, answered: before, total, wait: null };
    const ended = this.jobs.run(runId, progress, async (job) => {
      const signal = AbortSignal.any([job.signal, sending.signal]);
      const onProgress: AskingParts['onProgress'] = (answered, wait) =>
        job.report({ ...progress, answered: before + answered, wait });
      const problem = await askAttempts(attempts, { ...this.parts, ...sending, signal, onProgress })
        .then(() => null)
        .catch((error: unknown) => (signal.aborted ? null : problemOf(error)));
      await this.store.releaseRun(runId, problem).catch((error: unknown) => {
        throw new ProblemError(problem ?? problemOf(error));
      });
    });
    return { runId, ended };
  }

  /** On a full disk even the end of a run cannot be saved, and only its paused job knows of it. */
  private withUnsavedEnd(run: SuiteRun): SuiteRun {
    const problem = this.jobs.status(run.id)?.problem;
    return problem ? { ...run, running: false, problem } : run;
  }
}
