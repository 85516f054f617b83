import type { RunProgress } from '#contract/suite-run';
import { Listeners } from '../runtime/listeners';
import { runSuite, type RunParts } from './run-suite';

interface ActiveRun {
  stopper: AbortController;
  ended: Promise<void>;
  progress: RunProgress | null;
}

/** The runs that go on in the background of the window. */
export class ActiveRuns {
  readonly progressed = new Listeners<RunProgress>();
  private readonly active = new Map<string, ActiveRun>();

  /** Settles when the run has stopped. */
  async run(parts: Omit<RunParts, 'onProgress'>): Promise<void> {
    if (this.active.has(parts.runId)) return;
    const stopper = new AbortController();
    const ended = runSuite({
      ...parts,
      signal: AbortSignal.any([parts.signal, stopper.signal]),
      onProgress: (progress) => {
        run.progress = progress;
        this.progressed.notify(progress);
      },
    });
    const run: ActiveRun = { stopper, ended, progress: null };
    this.active.set(parts.runId, run);
    await ended.finally(() => this.active.delete(parts.runId));
  }

  progress(runId: string): RunProgress | null {
    return this.active.get(runId)?.progress ?? null;
  }

  /** False if the run is not going on here. */
  async stop(runId: string): Promise<boolean> {
    const run = this.active.get(runId);
    run?.stopper.abort();
    await run?.ended;
    return run !== undefined;
  }
}
