import type { Database } from './database';

const scripts = import.meta.glob<string>('./migrations/*/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The SQL that makes format 1, then format 2 of it, and so on. A released folder never changes. */
export const migrations: string[] = Array.from(
  Map.groupBy(Object.keys(scripts).sort(), (path) => path.split('/')[2]).values(),
  (paths) => paths.map((path) => scripts[path]).join('\n'),
);

export const formatOf = (database: Database) =>
  database.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;

/**
 * All steps share one transaction, so a failure leaves the file as it was. That is why no
 * copy is made, in which deleted text would live on.
 */
export function migrate(database: Database, steps = migrations): void {
  if (formatOf(database) >= steps.length) return;
  database.transaction(() => {
    // Another process may have migrated while this one waited for the lock.
    for (const step of steps.slice(formatOf(database))) database.exec(step);
    database.exec(`PRAGMA user_version = ${steps.length}`);
  });
}
