import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { word } from '#contract/word';
import type { StoredSession } from '../sessions/store/records';
import { defaultNames, withDeploymentName } from './default-names';

const says = definePhrases('import-command', {
  noReply: '{path} is a cURL command, which holds a question but no reply.',
  runIt: 'Run it and save what it prints, or paste it into the window.',
});

/** The sessions in a raw stream, a HAR file or a bundle, less their credentials. */
export async function readSessions(path: string): Promise<StoredSession[]> {
  const { importFile } = await import('./read-import');
  const imported = await importFile(path);
  if (imported.kind === 'command') {
    refuse('no-reply-in-file', says.noReply({ path }), says.runIt);
  }
  return imported.sessions.map(({ session }) => ({
    ...session,
    turns: session.turns.map((turn) => withDeploymentName(turn, word(defaultNames.deployment))),
  }));
}
