import { definePhrases } from '#contract/phrase';
import { ProblemError, type Problem } from '#contract/problem';
import { whyFileFailed } from '../runtime/file-problems';

const says = definePhrases('store', {
  damaged:
    'The saved sessions are damaged. The file is left as it is; new answers are shown but not saved.',
  restore: 'Restore sessions.db in the data folder from a backup, or move it away.',
  busy: 'Another program has kept the saved sessions locked for several seconds, so they could not be changed.',
  waitForOther:
    'Try again. If it repeats, close any program that has sessions.db in the data folder open.',
  full: 'The disk is full, so new answers and changes are shown but not saved.',
  freeSpace: 'Free some space on the disk that holds the data folder.',
  unwritable:
    'The data folder cannot be written to, because {reason}. New answers and changes are shown but not saved.',
  readOnly: 'it, or a file in it, is read-only',
  refused: 'the disk refused the write',
  checkFolder: 'Check that the disk has space, and that you may write to the data folder.',
});

const unwritable = (reason: Problem['message']): Problem => ({
  code: 'store-unwritable',
  message: says.unwritable({ reason }),
  nextStep: says.checkFolder,
});

export const storeProblems = {
  damaged: { code: 'store-damaged', message: says.damaged, nextStep: says.restore },
  busy: { code: 'store-busy', message: says.busy, nextStep: says.waitForOther },
  full: { code: 'disk-full', message: says.full, nextStep: says.freeSpace },
} satisfies Record<string, Problem>;

/** SQLite's primary result codes. Node's build gives the number, and the encrypting one the name. */
const sqliteProblems: [number, string, Problem][] = [
  [5, 'SQLITE_BUSY', storeProblems.busy],
  [8, 'SQLITE_READONLY', unwritable(says.readOnly)],
  [10, 'SQLITE_IOERR', unwritable(says.refused)],
  [11, 'SQLITE_CORRUPT', storeProblems.damaged],
  [13, 'SQLITE_FULL', storeProblems.full],
  [14, 'SQLITE_CANTOPEN', unwritable(says.readOnly)],
  [26, 'SQLITE_NOTADB', storeProblems.damaged],
];

/** Undefined where the fault is not the file's or the disk's. SQLite keeps details in the higher bits. */
export function sqliteProblem(error: unknown): Problem | undefined {
  const { errcode = 0, code } = error as { errcode?: number; code?: unknown };
  return sqliteProblems.find(
    ([number, name]) => number === (errcode & 0xff) || String(code).startsWith(name),
  )?.[2];
}

/** Says why sessions are not being saved. */
export function storeProblem(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  return sqliteProblem(error) ?? unwritable(whyFileFailed(error));
}
