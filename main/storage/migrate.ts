import type { Database } from './database';
import type { Tables } from './tables';

/** Raise it with the first migration of a new format. */
export const newestFormat = 2;

/** The SQL that makes format 1, then format 2 of it, and so on, for all features together. */
export function migrationSteps(features: readonly Tables[]): string[] {
  const formats = features.flatMap(({ migrations }) => Object.keys(migrations).map(Number));
  return Array.from({ length: Math.max(...formats) }, (_, index) =>
    features.map(({ migrations }) => migrations[index + 1] ?? '').join('\n'),
  );
}

export const formatOf = (database: Database) =>
  database.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;

/**
 * All steps share one transaction, so a failure leaves the file as it was. That is why no
 * copy is made, in which deleted text would live on.
 */
export function migrate(database: Database, steps: readonly string[]): void {
  if (formatOf(database) >= steps.length) return;
  database.transaction(() => {
    // Another process may have migrated while this one waited for the lock.
    for (const step of steps.slice(formatOf(database))) database.exec(step);
    database.exec(`PRAGMA user_version = ${steps.length}`);
  });
}
