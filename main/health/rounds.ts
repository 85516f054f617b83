import { checkEveryMs, isFailing, type Evidence } from '#contract/health';
import { definePhrases } from '#contract/phrase';
import type { HealthStore } from './store/health-tables';
import type { Sighting } from './evidence';
import type { Observations } from './observations';
import { directProbes } from './probes/direct-probes';
import { seldom, type Probe, type Target } from './probes/probe';
import { entranceProbe, publicProbes } from './probes/public-probes';
import { signedInProbes } from './probes/signed-in-probes';

const says = definePhrases('probe-round', {
  again: '{text} ({misses} times running)',
  once: '{text} (once so far)',
});

const confirmAfterMs = 1000;
const missesBeforeBackingOff = 4;
const longestBackOffMs = 2 * 60_000;
/** A probe that is due this soon joins the round. */
const slackMs = checkEveryMs / 2;
/** How long a probe's evidence outlasts the time when it should have been renewed. */
const graceMs = 2 * checkEveryMs;

export type Rations = Pick<HealthStore, 'lastRationedProbe' | 'keepRationedProbe'>;

interface Schedule {
  misses: number;
  /** On the steady clock, which nobody can set back. */
  dueAt: number;
}

const isBad = ({ state }: Sighting) => isFailing(state) || state === 'slow';

const isRationed = (sightings: Sighting[]) => sightings.some(({ rationed }) => rationed);

function waitAfter(misses: number, { everyMs }: Probe): number {
  const doublings = Math.max(0, misses - missesBeforeBackingOff);
  return Math.max(everyMs, Math.min(everyMs * 2 ** doublings, longestBackOffMs));
}

/** A single miss gets here only from a rationed probe, which may not try again. */
function weighed(sighting: Sighting, misses: number): Sighting {
  if (!isFailing(sighting.state)) return sighting;
  return misses > 1
    ? { ...sighting, text: says.again({ text: sighting.text, misses }) }
    : { ...sighting, text: says.once({ text: sighting.text }), suspected: true };
}

/** Runs a deployment's probes when they are due, and files what they see. */
export class Rounds {
  private readonly schedules = new Map<string, Schedule>();

  constructor(
    private readonly observations: Observations,
    private readonly rations: Rations,
  ) {}

  /** With `all`, the probes that are not yet due run too. `onSeen` is called as each one ends. */
  async run(
    target: Target,
    { all, signal, onSeen }: { all: boolean; signal: AbortSignal; onSeen?: () => void },
  ): Promise<void> {
    const entrance = entranceProbe(target);
    const others = [...publicProbes(target), ...signedInProbes(target), ...directProbes(target)];
    this.observations.keepProbes([entrance, ...others].map(({ id }) => id));
    const isDue = ({ id }: Probe) =>
      all || (this.schedules.get(id)?.dueAt ?? 0) <= performance.now() + slackMs;
    const isShut = () => {
      const name = target.registry.playing(target.registry.entrance)?.name;
      const seen = this.observations.ofProbe(entrance.id);
      return seen.some(({ service, state }) => service === name && isFailing(state));
    };
    const file = (probe: Probe, evidence: Evidence[]) => {
      if (signal.aborted) return;
      this.observations.addProbe(probe.id, evidence);
      onSeen?.();
    };

    const wasShut = isShut();
    const entered = isDue(entrance)
      ? this.observe(entrance, signal).then((evidence) => file(entrance, evidence))
      : Promise.resolve();

    const runOther = async (probe: Probe) => {
      // Neither a ration nor a deployment that is struggling is spent on a closed door.
      if (wasShut || probe.mayBeRationed) await entered;
      if (isShut() || !isDue(probe)) return;
      const { address } = target.connection.deployment;
      const evidence = await (probe.mayBeRationed
        ? this.observeRationed(probe, address, signal)
        : this.observe(probe, signal));
      await entered;
      if (!isShut()) file(probe, evidence);
    };
    await Promise.all([entered, ...others.map(runOther)]);

    if (isShut()) {
      this.observations.keepProbes([entrance.id]);
      for (const { id } of others) this.schedules.delete(id);
    }
  }

  /** A new failure, or new slowness, counts only if a second try a moment later shows it too. */
  private async observe(probe: Probe, signal: AbortSignal): Promise<Evidence[]> {
    const before = this.observations.ofProbe(probe.id);
    const isNews = ({ service, state }: Sighting) =>
      !before.some((each) => each.service === service && each.state === state);
    const startedAt = performance.now();
    const wasFailing = before.some(({ state }) => isFailing(state));
    let misses = wasFailing ? (this.schedules.get(probe.id)?.misses ?? 1) : 0;
    let sightings = await probe.run(signal);
    if (!isRationed(sightings) && !signal.aborted && sightings.filter(isBad).some(isNews)) {
      await new Promise((resolve) => setTimeout(resolve, confirmAfterMs));
      misses = Math.max(misses, 1);
      sightings = await probe.run(signal);
    }
    misses = sightings.some(({ state }) => isFailing(state)) ? misses + 1 : 0;
    const waitMs = isRationed(sightings) ? seldom : waitAfter(misses, probe);
    if (!signal.aborted) this.schedules.set(probe.id, { misses, dueAt: startedAt + waitMs });
    const at = Date.now();
    const stamp = { source: probe.source, at, expiresAt: at + waitMs + graceMs };
    return sightings.map((sighting) => ({ ...weighed(sighting, misses), ...stamp }));
  }

  /** The ration is kept in the store, so restarts and the command line share it, and its result. */
  private async observeRationed(probe: Probe, address: string, signal: AbortSignal) {
    const spent = await this.rations.lastRationedProbe(address, seldom, Date.now());
    // What this run has seen itself is the same, less any failure that is known to be over.
    const own = this.observations.ofProbe(probe.id);
    if (spent) return isRationed(own) ? own : spent;
    const evidence = await this.observe(probe, signal);
    if (isRationed(evidence)) await this.rations.keepRationedProbe(address, evidence, Date.now());
    return evidence;
  }
}
