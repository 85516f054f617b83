import type { Deployment } from './deployment';

/** What an administrator has fixed for everyone on this computer. */
export interface Policy {
  /** Null where there is no policy file. */
  path: string | null;
  deployments: Deployment[];
  requireEncryption: boolean;
  requireRedaction: boolean;
  /** The longest that a user may choose. */
  retentionDays: number | null;
}

export const retentionUnder = ({ retentionDays }: Policy, chosen: number | null) =>
  retentionDays === null ? chosen : Math.min(retentionDays, chosen ?? Infinity);
