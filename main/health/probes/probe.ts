import { checkEveryMs, type EvidenceSource } from '#contract/health';
import type { Connection } from '../../deployment/connection';
import type { Sighting } from '../evidence';
import type { Registry } from '../registry';
import type { Prober } from './reply';

export interface Probe {
  id: string;
  source: EvidenceSource;
  everyMs: number;
  /** Its reply may show a rate limit. Then neither a miss nor the user brings the next forward. */
  mayBeRationed?: true;
  /** Never rejects. */
  run(signal: AbortSignal): Promise<Sighting[]>;
}

export interface Target {
  connection: Prober & Pick<Connection, 'deployment' | 'signInState' | 'certificate'>;
  registry: Registry;
  isOnline: () => boolean;
}

export const often = checkEveryMs;
export const seldom = 5 * 60_000;
