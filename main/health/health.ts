import { net } from 'electron';
import type { Deployment } from '#contract/deployment';
import { isFailing } from '#contract/health';
import { questionSchema } from '#contract/question';
import type { SavedTurn } from '#contract/session';
import type { Connection } from '../deployment/connection';
import { Listeners } from '../runtime/listeners';
import { logFailure } from '../runtime/log';
import { newSession } from '../sessions/new-session';
import type { HealthStore } from './store/health-tables';
import type { SessionStore } from '../sessions/store/session-tables';
import type { Turns } from '../sessions/turns';
import { Monitor, testQuestionOf } from './monitor';
import { Observations, toSaved } from './observations';
import { Registry } from './registry';

/** Keeps what is known of each deployment's services, and saves it with each turn. */
export class Health {
  /** The id of a deployment whose health may have changed. */
  readonly changed = new Listeners<string>();
  /** The id of a turn whose health has been saved. */
  readonly saved = new Listeners<string>();

  private readonly observations = new Map<string, Observations>();
  private readonly monitors = new Map<string, Monitor>();
  private readonly testSessions = new Set<string>();

  constructor(
    private readonly store: HealthStore,
    private readonly sessions: Pick<SessionStore, 'attach'>,
    private readonly turns: Turns,
  ) {
    turns.endedOn.add(({ turn, deployment }) => {
      this.learnFrom(turn, deployment).catch((error: unknown) =>
        logFailure('saving health', error),
      );
    });
  }

  /** It probes nothing until it is told to, and nothing once `signal` has ended. */
  monitor(connection: Connection, signal: AbortSignal): Monitor {
    const { id } = connection.deployment;
    const observations = this.observationsOf(connection.deployment);
    const monitor = new Monitor({
      connection,
      observations,
      store: this.store,
      isOnline: () => net.isOnline(),
      signal,
      onChange: () => this.changed.notify(id),
    });
    if (!signal.aborted) this.monitors.set(id, monitor);
    signal.addEventListener('abort', () => {
      if (this.monitors.get(id) === monitor) this.monitors.delete(id);
    });
    return monitor;
  }

  /** For a deployment that was removed, or whose address is now another server's. */
  forgetHistory(deploymentId: string): void {
    this.store
      .forgetHealth(deploymentId)
      .catch((error: unknown) => logFailure('forgetting health', error));
  }

  /** A real question, which the deployment stores like a citizen's. It is never sent by itself. */
  async askTestQuestion(connection: Connection, signal?: AbortSignal): Promise<SavedTurn> {
    const question = questionSchema.parse({ text: testQuestionOf(connection.deployment) });
    const session = newSession({ kind: 'asked', title: `Test question: ${question.text}` });
    this.testSessions.add(session.id);
    return (await this.turns.ask({ connection, question, session, signal })).ended;
  }

  private observationsOf({ id, address }: Deployment): Observations {
    const key = `${id} ${address}`;
    const observations = this.observations.get(key) ?? new Observations();
    this.observations.set(key, observations);
    return observations;
  }

  /** The first save is asked for before this returns, so that a command that then exits keeps it. */
  private async learnFrom(turn: SavedTurn, deployment: Deployment): Promise<void> {
    const registry = new Registry(deployment);
    const observations = this.observationsOf(deployment);
    const save = async () => {
      const health = toSaved(observations.picture(registry));
      if (health.services.every(({ source }) => source === null)) return;
      await this.sessions.attach(turn.id, 'health', health);
      this.saved.notify(turn.id);
    };

    const sawFault = observations.picture(registry).services.some(({ state }) => isFailing(state));
    observations.addAnswer(turn, registry, this.testSessions.delete(turn.sessionId));
    this.changed.notify(deployment.id);
    await save();

    // The probes may show what broke during a bad turn, or find that an outage is over.
    const monitor = this.monitors.get(deployment.id);
    if (!monitor || turn.outcome === 'cancelled' || turn.outcome === 'interrupted') return;
    const blamesPlatform = turn.findings.some(({ owner }) => owner === 'platform');
    const worthALook = sawFault || blamesPlatform || turn.outcome !== 'complete';
    await (worthALook ? monitor.check() : monitor.settled());
    if (!monitor.parts.signal.aborted) await save();
  }
}
