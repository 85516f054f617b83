import { existsSync } from 'node:fs';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Library } from '../sessions/library';
import type { StoredSession } from '../sessions/store/records';
import { readSessions } from './read-recordings';

const says = definePhrases('fileOrSession', {
  neither: 'There is no file or saved session "{input}".',
  check: 'Check the path, or find the id with the sessions command.',
});

/** The sessions that a command's argument names. A file wins, and leaves the library unopened. */
export async function readFileOrSession(
  input: string,
  library: () => Pick<Library, 'stored'>,
): Promise<{ isFile: boolean; sessions: StoredSession[] }> {
  if (existsSync(input)) return { isFile: true, sessions: await readSessions(input) };
  const session = await library().stored(input);
  if (!session) refuse('not-found', says.neither({ input }), says.check);
  return { isFile: false, sessions: [session] };
}
