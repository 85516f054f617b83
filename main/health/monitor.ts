import { demoQuestions } from '#contract/demo';
import type { Deployment } from '#contract/deployment';
import { checkEveryMs, isFailing, isWorking, type HealthReport } from '#contract/health';
import { logFailure } from '../runtime/log';
import type { HealthStore } from './store/health-tables';
import type { Observations } from './observations';
import type { Target } from './probes/probe';
import { Registry } from './registry';
import { Rounds, type Rations } from './rounds';

export interface MonitorParts {
  connection: Target['connection'];
  observations: Observations;
  store: Rations & Pick<HealthStore, 'saveHealth'>;
  isOnline: () => boolean;
  /** Ends the probes and the timer. */
  signal: AbortSignal;
  onChange?: () => void;
}

/** A moment into each half minute, so that a timer's drift leaves no bar of the history empty. */
const untilNextTick = () => checkEveryMs - (Date.now() % checkEveryMs) + 500;

export const testQuestionOf = ({ monitoring }: Deployment) =>
  monitoring.testQuestion?.trim() || demoQuestions[0];

/** With no service seen to work, a deployment does not count as sound either. */
export const isSound = ({ services }: HealthReport) =>
  services.some(({ state }) => isWorking(state)) && !services.some(({ state }) => isFailing(state));

/** Probes one deployment, once or for as long as it is watched, and keeps its history. */
export class Monitor {
  private readonly rounds: Rounds;
  private running: Promise<void> | null = null;
  private queued: Promise<void> | null = null;
  private checkedAt: number | null = null;

  constructor(readonly parts: MonitorParts) {
    this.rounds = new Rounds(parts.observations, parts.store);
  }

  /** Probes all now. It ends with a round that began after the call; callers share that round. */
  check(): Promise<void> {
    if (!this.running) return this.runRound(true);
    return (this.queued ??= this.running.then(() => {
      this.queued = null;
      return this.runRound(true);
    }));
  }

  /** Ends when the round in progress, if any, has. */
  async settled(): Promise<void> {
    await this.running;
  }

  /** Probes now, and then whatever is due in each half minute. */
  watch(): void {
    const { signal } = this.parts;
    let timer: NodeJS.Timeout;
    const tick = () => {
      timer = setTimeout(tick, untilNextTick());
      if (!this.running) void this.runRound(false);
    };
    if (signal.aborted) return;
    signal.addEventListener('abort', () => clearTimeout(timer));
    tick();
  }

  report(): HealthReport {
    const { connection, observations } = this.parts;
    const { deployment } = connection;
    return {
      deploymentId: deployment.id,
      ...observations.picture(new Registry(deployment)),
      checkedAt: this.checkedAt,
      checking: this.running !== null,
      certificate: connection.certificate(),
      testQuestion: testQuestionOf(deployment),
    };
  }

  private runRound(all: boolean): Promise<void> {
    const { connection, isOnline, signal, onChange } = this.parts;
    if (signal.aborted) return Promise.resolve();
    const target = { connection, isOnline, registry: new Registry(connection.deployment) };
    this.running = this.rounds
      .run(target, { all, signal, onSeen: all || !this.checkedAt ? onChange : undefined })
      .then(() => (signal.aborted ? undefined : this.saveSamples()))
      .catch((error: unknown) => logFailure('checking health', error))
      .finally(() => {
        this.running = null;
        this.checkedAt = Date.now();
        onChange?.();
      });
    if (all) onChange?.();
    return this.running;
  }

  private saveSamples(): Promise<void> {
    const { deploymentId, at, services } = this.report();
    const samples = services
      .filter(({ state, suspected }) => !suspected && (isWorking(state) || isFailing(state)))
      .map(({ service, state, latencyMs }) => ({ service, state, latencyMs }));
    return this.parts.store.saveHealth(deploymentId, at, samples);
  }
}
