import type { DeploymentEntry } from '#contract/deployment';
import type { ImportedSession, ImportResult } from '#contract/importing';
import { problemOf } from '#contract/problem';
import { wasSentTo } from '../protocol/chat-request';
import type { SessionStore } from '../sessions/store/session-tables';
import type { StoredTurn } from '../sessions/store/turn-rows';
import { withDeploymentName } from './default-names';
import type { Imported } from './read-import';

export interface ImportTarget {
  store: Pick<SessionStore, 'addSession'>;
  deployments: DeploymentEntry[];
  defaultDeploymentName: string;
  /** Called once if any session was saved, even where a later one failed. */
  onSaved: () => void;
}

/** A turn that was sent to a deployment known here belongs to it, so its sources can be opened. */
function atItsDeployment(turn: StoredTurn, deployments: DeploymentEntry[]): StoredTurn {
  const own = deployments.find(({ address }) => wasSentTo(turn.recording.request, address));
  return own ? { ...turn, deploymentId: own.id, deploymentName: own.name } : turn;
}

/** Saves what one file holds. It never rejects, so that one bad file does not stop the next. */
export async function saveImport(
  reading: Promise<Imported>,
  { store, deployments, defaultDeploymentName, onSaved }: ImportTarget,
): Promise<ImportResult> {
  const sessions: ImportedSession[] = [];
  try {
    const imported = await reading;
    if (imported.kind === 'command') return imported;
    for (const { session, importKey } of imported.sessions) {
      const turns = session.turns.map((turn) =>
        withDeploymentName(atItsDeployment(turn, deployments), defaultDeploymentName),
      );
      const saved = await store.addSession({ ...session, turns }, importKey);
      sessions.push({ ...saved, turnCount: turns.length, rerunOf: session.rerunOf });
    }
    return { kind: 'sessions', sessions };
  } catch (error) {
    return { kind: 'refused', problem: problemOf(error) };
  } finally {
    if (sessions.length > 0) onSaved();
  }
}
