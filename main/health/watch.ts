import { isDemo } from '#contract/demo';
import type { Connection } from '../deployment/connection';
import type { Deployments } from '../deployment/deployments';
import { logFailure } from '../runtime/log';
import type { Health } from './health';
import type { Monitor } from './monitor';

interface Watched {
  id: string;
  stopper: AbortController;
  started: Promise<{ monitor: Monitor; connection: Connection; setUp: string }>;
}

/** All that decides which probes run, and how. */
function setUpOf(connection: Connection): string {
  const signIn = connection.signInState();
  return JSON.stringify([connection.deployment, signIn.kind === 'signed-in' && signIn.roles]);
}

/** Keeps a monitor on the current deployment, and on no other. */
export class Watch {
  /** Null until the current deployment is connected and being probed. */
  monitor: Monitor | null = null;

  private currentId: string | null = null;
  private watched: Watched | null = null;
  private readonly used = new Set<string>();

  constructor(
    private readonly health: Health,
    private readonly deployments: Deployments,
  ) {}

  /** A demo is left asleep until it has been used. */
  follow(id: string | null): void {
    this.currentId = id;
    if (this.watched?.id === id) return;
    this.stop();
    if (id === null || (isDemo(id) && !this.used.has(id))) return;
    const stopper = new AbortController();
    const started = this.deployments.connect(id).then((connection) => {
      const monitor = this.health.monitor(connection, stopper.signal);
      if (!stopper.signal.aborted) this.monitor = monitor;
      monitor.watch();
      return { monitor, connection, setUp: setUpOf(connection) };
    });
    const watched = (this.watched = { id, stopper, started });
    started.catch((error: unknown) => {
      logFailure('watching health', error);
      if (this.watched === watched) this.stop();
    });
  }

  use(id: string): void {
    this.used.add(id);
    if (id === this.currentId) this.follow(id);
  }

  /** Makes a deployment the current one, and ends when all its probes have run. */
  async check(id: string): Promise<void> {
    const wasWatched = this.watched?.id === id;
    this.used.add(id);
    this.follow(id);
    const { monitor } = (await this.watched?.started) ?? {};
    await (wasWatched ? monitor?.check() : monitor?.settled());
  }

  /** Drops what was in flight and all backing off, as after sleep. */
  restart(): void {
    this.stop();
    this.follow(this.currentId);
  }

  /** Starts afresh if the watched deployment's settings or sign-in have changed. */
  async catchUp(): Promise<void> {
    const { watched } = this;
    if (!watched) return;
    if (!this.deployments.list().some(({ id }) => id === watched.id)) {
      this.follow(null);
      return;
    }
    const { connection, setUp } = await watched.started;
    const now = await this.deployments.connect(watched.id);
    if (this.watched === watched && (now !== connection || setUpOf(now) !== setUp)) this.restart();
  }

  private stop(): void {
    this.watched?.stopper.abort();
    this.watched = null;
    this.monitor = null;
  }
}
