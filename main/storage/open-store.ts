import { join } from 'node:path';
import type { Problem } from '#contract/problem';
import type { Database } from './database';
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
  close: () => void;
}

/** Where the file cannot be used, the store lives in memory for this run, and says why. */
export function openStore<All extends Features>(
  dataFolder: string,
  features: All,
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
      close(): void {
        locks.close();
        database.close();
      },
    };
  }

  try {
    const database = openDatabase(join(dataFolder, 'sessions.db'), steps);
    return storeOver(database, new ProcessLocks(join(dataFolder, 'processes')), null);
  } catch (error) {
    return storeOver(openDatabase(inMemory, steps), new ProcessLocks(null), storeProblem(error));
  }
}
