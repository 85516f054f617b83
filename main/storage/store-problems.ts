import { problemOf, type Problem } from '#contract/problem';
import { word } from '#contract/word';

const sqliteCodes = { busy: 5, corrupt: 11, full: 13, notDatabase: 26 };

/** The primary result code; SQLite keeps details in the higher bits. */
const sqliteCodeOf = (error: unknown) => ((error as { errcode?: number }).errcode ?? 0) & 0xff;

export const isBusy = (error: unknown) => sqliteCodeOf(error) === sqliteCodes.busy;

export const isDamage = (error: unknown) =>
  [sqliteCodes.corrupt, sqliteCodes.notDatabase].includes(sqliteCodeOf(error));

export const damaged: Problem = {
  code: 'store-damaged',
  message:
    'The saved sessions are damaged. The file is left as it is; new answers are shown but not saved.',
  nextStep: 'Restore sessions.db in the data folder from a backup, or move it away.',
};

/** Says why sessions are not being saved. */
export function storeProblem(error: unknown): Problem {
  const cause = problemOf(error);
  if (cause.code !== 'unexpected') return cause;
  if (isDamage(error)) return damaged;
  if (sqliteCodeOf(error) === sqliteCodes.full) {
    return {
      code: 'disk-full',
      message: 'The disk is full, so new answers are shown but not saved.',
      nextStep: 'Free some space, or delete old sessions.',
    };
  }
  return {
    code: 'store-unwritable',
    message: `The data folder cannot be written to (${word(cause.message)}), so new answers are shown but not saved.`,
    nextStep: 'Check that the disk has space and is not read-only.',
  };
}
