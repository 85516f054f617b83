import { join } from 'node:path';
import { ProblemError, type Problem } from '#contract/problem';
import type { Database } from './database';
import { markEncrypted, plainFolder, type FolderAccess } from './encryption-mark';
import { migrationSteps } from './migrate';
import { inMemory, openDatabase } from './open-database';
import { ProcessLocks } from './process-locks';
import { storeProblem } from './store-problems';
import type { Tables } from './tables';
import { upkeep } from './upkeep';

export type Features = Record<string, Tables>;

type QueriesOf<All extends Features> = { [Name in keyof All]: ReturnType<All[Name]['open']> };

export interface StoreItself extends ReturnType<typeof upkeep> {
  openingProblem: () => Problem | null;
  encrypt: (key: string) => void;
  close: () => void;
}

/** Where the file cannot be used, the store lives in memory for this run, and says why. */
export function openStore<All extends Features>(
  dataFolder: string,
  features: All,
  { key, locked }: FolderAccess = plainFolder,
): QueriesOf<All> & StoreItself {
  const steps = migrationSteps(Object.values(features));

  function storeOver(database: Database, locks: ProcessLocks, problem: Problem | null) {
    const queries = Object.entries(features).map(([name, { open }]) => [
      name,
      open(database, locks),
    ]);
    return {
      ...(Object.fromEntries(queries) as QueriesOf<All>),
      ...upkeep(database, locks, features),
      openingProblem: () => problem,
      encrypt: (key: string) => database.encrypt(key, () => markEncrypted(dataFolder, key)),
      close(): void {
        locks.close();
        database.close();
      },
    };
  }

  try {
    if (locked) throw new ProblemError(locked);
    const database = openDatabase(join(dataFolder, 'sessions.db'), steps, key);
    return storeOver(database, new ProcessLocks(join(dataFolder, 'processes')), null);
  } catch (error) {
    return storeOver(openDatabase(inMemory, steps), new ProcessLocks(null), storeProblem(error));
  }
}
