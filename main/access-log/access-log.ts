import { attempt, uniq } from 'es-toolkit';
import { createHash } from 'node:crypto';
import { userInfo } from 'node:os';
import type { AccessAction, AccessEntry } from '#contract/access-log';
import type { Connection } from '../deployment/connection';
import { csvOf, csvText } from '../runtime/csv';
import { logFailure } from '../runtime/log';
import { saveFile } from '../runtime/save-file';
import type { Library } from '../sessions/library';
import type { AccessStore } from './store/access-tables';

export interface Access {
  on?: Pick<Connection, 'deployment'> & Partial<Pick<Connection, 'tokenFacts'>>;
  userIds?: (string | null | undefined)[];
  ids?: string[];
  count: number;
}

/** Of the short id, so that both spellings of a user id find the same entries. */
const digestOf = (userId: string) =>
  createHash('sha256')
    .update(userId.slice(userId.lastIndexOf('#') + 1))
    .digest('hex')
    .slice(0, 16);

/** An account in a container may have a number and no name. */
const accountName = () => attempt(() => userInfo().username)[1] ?? String(process.getuid?.());

const csvRow = (entry: AccessEntry) => ({
  time: new Date(entry.at).toISOString(),
  action: entry.action,
  account: csvText(entry.account),
  signed_in_as: csvText(entry.signedInAs ?? ''),
  deployment: csvText(entry.deployment ?? ''),
  count: entry.count,
  ids: csvText(entry.ids.join(' ')),
  citizens: entry.citizens.join(' '),
});

/** Who looked up, swept, exported or erased citizens' data from this data folder, and when. */
export class AccessLog {
  constructor(
    private readonly store: AccessStore,
    private readonly library: Pick<Library, 'refuseIfUnopened'>,
  ) {}

  /** What was done stays done, so an entry that cannot be saved is noted in the console's log. */
  async record(action: AccessAction, { on, userIds = [], ids = [], count }: Access): Promise<void> {
    const entry = {
      at: Date.now(),
      action,
      account: accountName(),
      signedInAs: on?.tokenFacts?.()?.userName ?? null,
      deployment: on?.deployment.name ?? null,
      citizens: uniq(userIds.flatMap((userId) => (userId ? digestOf(userId) : []))),
      ids,
      count,
    };
    await this.store.add(entry).catch((error: unknown) => logFailure(`logging a ${action}`, error));
  }

  async entries(userId: string | null, limit: number | null = null): Promise<AccessEntry[]> {
    await this.library.refuseIfUnopened();
    return this.store.entries(userId === null ? null : digestOf(userId), limit);
  }

  /** Gives the number of entries. */
  async saveCsv(path: string, userId: string | null): Promise<number> {
    const entries = await this.entries(userId);
    saveFile(path, csvOf(entries.map(csvRow)));
    return entries.length;
  }
}
