import type { AccessEntry } from '#contract/access-log';
import { definePhrases } from '#contract/phrase';
import { defineTables, type Stored } from '../../storage/tables';
import format2 from './migrations/002.sql?raw';

const says = definePhrases('accessHoldings', {
  entries: 'Entries in the access log',
  kept: 'As long as the data folder',
});

export const accessTables = defineTables({
  migrations: { 2: format2 },
  open: (database) => ({
    add(entry: AccessEntry): void {
      database.run('INSERT INTO access_log (entry) VALUES (:entry)', {
        entry: JSON.stringify(entry),
      });
    },

    /** The latest first. With a `citizen`, only the entries that name that digest. */
    entries: (citizen: string | null, limit: number | null) =>
      database
        .all<{ entry: string }>(
          `SELECT entry FROM access_log
           WHERE :citizen IS NULL OR :citizen IN (SELECT value FROM json_each(entry, '$.citizens'))
           ORDER BY key DESC LIMIT coalesce(:limit, -1)`,
          { citizen, limit },
        )
        .map(({ entry }) => JSON.parse(entry) as AccessEntry),
  }),
  holdings: (database) => [
    {
      kind: 'access-log',
      label: says.entries,
      count: database.count('access_log'),
      kept: says.kept,
    },
  ],
});

export type AccessStore = Stored<typeof accessTables>;
