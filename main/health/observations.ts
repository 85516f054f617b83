import {
  isFailing,
  isWorking,
  type Evidence,
  type EvidenceSource,
  type Headline,
  type SavedHealth,
  toSavedHeadline,
} from '#contract/health';
import type { Turn } from '#contract/turn';
import { answerCountsForMs, answerEvidence, isTelling, paceOf } from './answer-evidence';
import { assess, type Assessed } from './assess';
import { headlineOf, type LastQuestion } from './headline';
import type { Registry } from './registry';

const longestGapMs = 6 * 60_000;
const clockSlackMs = 60_000;
const pacesKept = 20;
const pacesForUsual = 3;

export interface Picture {
  at: number;
  headline: Headline;
  services: Assessed[];
}

/** All that has been seen of one deployment, by probes and in answers. */
export class Observations {
  private readonly byProbe = new Map<string, Evidence[]>();
  private readonly fromAnswers = new Map<string, Evidence>();
  private readonly outages = new Map<string, { from: number; until: number }>();
  private paces: number[] = [];
  private lastQuestion: LastQuestion | null = null;

  ofProbe(id: string): Evidence[] {
    return this.byProbe.get(id) ?? [];
  }

  addProbe(id: string, evidence: Evidence[]): void {
    const recovered = this.ofProbe(id).filter(
      ({ service, state, weak }) =>
        isFailing(state) &&
        !weak &&
        evidence.some((now) => now.service === service && isWorking(now.state)),
    );
    this.byProbe.set(id, evidence);
    if (recovered.length === 0) return;
    // The outage that has just ended explains the failures that were seen during it.
    if (!this.lastQuestion?.answered) this.lastQuestion = null;
    for (const [service, { state }] of this.fromAnswers) {
      if (isFailing(state)) this.fromAnswers.delete(service);
    }
    const isOver = ({ service, state }: Evidence) =>
      isFailing(state) && recovered.some((each) => each.service === service);
    for (const [other, seen] of this.byProbe) {
      this.byProbe.set(
        other,
        seen.filter((each) => !isOver(each)),
      );
    }
  }

  /** Forgets what all other probes have seen. */
  keepProbes(ids: string[]): void {
    for (const id of this.byProbe.keys()) if (!ids.includes(id)) this.byProbe.delete(id);
  }

  addAnswer(turn: Turn, registry: Registry, isTest: boolean): void {
    if (!isTelling(turn)) return;
    const at = Date.now();
    this.lastQuestion = { at, answered: turn.outcome === 'complete' };
    const source: EvidenceSource = isTest ? 'test-question' : 'answer';
    const sorted = this.paces.toSorted((a, b) => a - b);
    const usualPace = sorted.length < pacesForUsual ? null : (sorted[sorted.length >> 1] ?? null);
    for (const sighting of answerEvidence(turn, registry, { isTest, usualPace })) {
      const expiresAt = at + answerCountsForMs;
      this.fromAnswers.set(sighting.service, { ...sighting, source, at, expiresAt });
    }
    const pace = paceOf(turn);
    if (pace !== null) this.paces = [...this.paces, pace].slice(-pacesKept);
  }

  picture(registry: Registry): Picture {
    const at = Date.now();
    this.forgetAnswersAfter(at + clockSlackMs);
    const evidence = [...this.fromAnswers.values(), ...[...this.byProbe.values()].flat()];
    const services = assess(registry, evidence, at);
    for (const { service, state, seenAt } of services) {
      if (state === 'down' && seenAt !== null) this.extendOutage(service, seenAt);
      else this.outages.delete(service);
    }
    const downForMs = (service: string) => {
      const { from = 0, until = 0 } = this.outages.get(service) ?? {};
      return until - from;
    };
    const { lastQuestion } = this;
    const counts = lastQuestion !== null && at < lastQuestion.at + answerCountsForMs;
    const moment = { now: at, downForMs, lastQuestion: counts ? lastQuestion : null };
    return { at, services, headline: headlineOf(registry, services, moment) };
  }

  /** Once the clock is set back, their age is unknown, and they would pass for the newest evidence. */
  private forgetAnswersAfter(time: number): void {
    if (this.lastQuestion && this.lastQuestion.at > time) this.lastQuestion = null;
    for (const [service, { at }] of this.fromAnswers)
      if (at > time) this.fromAnswers.delete(service);
  }

  /** Only what was watched counts: after a gap, such as sleep, an outage is timed anew. */
  private extendOutage(service: string, seenAt: number): void {
    const known = this.outages.get(service);
    const goesOn = known !== undefined && seenAt - known.until <= longestGapMs;
    this.outages.set(service, { from: goesOn ? known.from : seenAt, until: seenAt });
  }
}

/** A picture as it is saved with a turn: without the settings, which hold addresses. */
export const toSaved = ({ at, headline, services }: Picture): SavedHealth => ({
  format: 1,
  at,
  headline: toSavedHeadline(headline),
  services: services.map(({ facts, observations, brief, ...health }) => health),
});
