import { problemOf, type Problem } from '#contract/problem';
import { Listeners } from './listeners';

export interface JobControls<Progress> {
  /** Aborts when the job is stopped. */
  signal: AbortSignal;
  /** What was last reported, so that a resumed job can go on from there. */
  progress: Progress;
  report: (progress: Progress) => void;
}

type Work<Progress> = (controls: JobControls<Progress>) => Promise<unknown>;

export interface JobStatus<Progress> {
  key: string;
  progress: Progress;
  /** Why it has paused. Null while it runs. */
  problem: Problem | null;
}

interface Job<Progress> {
  status: JobStatus<Progress>;
  work: Work<Progress>;
  stopper: AbortController;
  settled: Promise<Problem | null>;
}

/**
 * Long jobs of one kind, by key. A job that throws is paused with its problem, until it is resumed
 * or stopped. A job that ends or is stopped is forgotten.
 */
export class Jobs<Progress> {
  /** The key of a job that began, advanced, paused or ended. */
  readonly changed = new Listeners<string>();
  private readonly open = new Map<string, Job<Progress>>();

  /**
   * Settles when the job ends, stops or pauses, with the problem that paused it. If the key's job
   * is running already, this waits for that one, so a double click starts nothing twice.
   */
  run(key: string, progress: Progress, work: Work<Progress>): Promise<Problem | null> {
    const earlier = this.open.get(key);
    if (earlier && !earlier.status.problem && !earlier.stopper.signal.aborted) {
      return earlier.settled;
    }
    const job: Job<Progress> = {
      status: { key, progress, problem: null },
      work,
      stopper: new AbortController(),
      settled: Promise.resolve(earlier?.settled).then(() => this.perform(job)),
    };
    this.open.set(key, job);
    this.changed.notify(key);
    return job.settled;
  }

  resume(key: string): Promise<Problem | null> {
    const job = this.open.get(key);
    return job ? this.run(key, job.status.progress, job.work) : Promise.resolve(null);
  }

  /** Settles once the work has let go. False if there was no such job. */
  async stop(key: string): Promise<boolean> {
    const job = this.open.get(key);
    if (!job) return false;
    job.stopper.abort();
    await job.settled;
    this.forget(job);
    return true;
  }

  async stopAll(): Promise<void> {
    await Promise.all(Array.from(this.open.keys(), (key) => this.stop(key)));
  }

  status(key: string): JobStatus<Progress> | null {
    return this.open.get(key)?.status ?? null;
  }

  list(): JobStatus<Progress>[] {
    return Array.from(this.open.values(), ({ status }) => status);
  }

  private async perform(job: Job<Progress>): Promise<Problem | null> {
    const { signal } = job.stopper;
    const update = (change: Partial<JobStatus<Progress>>) => {
      job.status = { ...job.status, ...change };
      this.changed.notify(job.status.key);
    };
    try {
      const { progress } = job.status;
      await job.work({ signal, progress, report: (next) => update({ progress: next }) });
    } catch (error) {
      if (!signal.aborted) update({ problem: problemOf(error) });
    }
    if (!job.status.problem) this.forget(job);
    return job.status.problem;
  }

  private forget(job: Job<Progress>): void {
    const { key } = job.status;
    if (this.open.get(key) !== job) return;
    this.open.delete(key);
    this.changed.notify(key);
  }
}
