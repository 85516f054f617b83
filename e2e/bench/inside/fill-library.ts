import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { recordingOfAnswer, requestOf, source } from '../../../main/protocol/fixtures/recordings';
import { newSession } from '../../../main/sessions/new-session';
import { openDatabase } from '../../../main/storage/open-database';
import { migrationSteps } from '../../../main/storage/migrate';
import { storedFeatures } from '../../../main/stored-features';
import { ProcessLocks } from '../../../main/storage/process-locks';
import { records } from '../../../main/sessions/store/records';
import { sampleTurn } from '../sample-turns';

const TURNS_PER_SESSION = 4;
const SESSIONS_PER_COMMIT = 250;

function storedSession(firstTurn: number) {
  const title = sampleTurn(firstTurn).question;
  const header = newSession({ kind: 'asked', title, ticket: `T-${firstTurn}` });
  const turns = Array.from({ length: TURNS_PER_SESSION }, (_, offset) => {
    const { question, answer, document, language } = sampleTurn(firstTurn + offset);
    const recording = recordingOfAnswer(answer, {
      request: requestOf({ text: question, language }),
      envelope: { source_documents: [source(document, document)] },
    });
    const place = { deploymentId: 'scripted', deploymentName: 'Scripted', rerunOf: null };
    return { id: randomUUID(), ...place, recording, attachments: {} };
  });
  return { ...header, turns };
}

/** Saves turns through the store's own code. */
export async function fillLibrary(dataFolder: string, turnCount: number): Promise<void> {
  const database = openDatabase(
    join(dataFolder, 'sessions.db'),
    migrationSteps(Object.values(storedFeatures)),
  );
  const { addSession } = records(database, new ProcessLocks(null));
  for (let next = 0; next < turnCount;) {
    database.exec('BEGIN');
    for (let added = 0; added < SESSIONS_PER_COMMIT; added++, next += TURNS_PER_SESSION) {
      await addSession(storedSession(next));
    }
    database.exec('COMMIT');
  }
  database.close();
}
