import { ProblemError, type Problem } from '#contract/problem';
import type { Read, Recording } from '#contract/recording';
import type { SavedTurn, Session, SessionHeader, TurnPlace } from '#contract/session';
import type { Turn } from '#contract/turn';
import { readObserved } from '../../analysis/read-observed';
import { readTurn } from '../../analysis/read-turn';
import type { Database } from '../../storage/database';
import type { ProcessLocks } from '../../storage/process-locks';
import { addSession } from './add-session';
import { readHeader, touchSession, turnKeysOf } from './session-rows';
import { storeProblem } from '../../storage/store-problems';
import { rebuildTurn, shownInLists } from './rebuild';
import {
  appendReads,
  readAttachments,
  readStoredTurn,
  turnKeyOf,
  writeAttachment,
  writeTurn,
  type RecordingHead,
  type StoredTurn,
} from './turn-rows';

export interface StoredSession extends SessionHeader {
  turns: StoredTurn[];
}

const toSavedTurn = ({ recording, attachments, ...place }: StoredTurn): SavedTurn => ({
  ...readObserved({ recording, attachments }),
  ...place,
  ...(recording.feedback && { feedback: recording.feedback }),
});

/** Saves turns, as they stream or whole, and reads them back. */
export function records(database: Database, locks: ProcessLocks) {
  function storedTurn(id: string): StoredTurn | null {
    const turnKey = turnKeyOf(database, id);
    return turnKey === undefined ? null : readStoredTurn(database, turnKey);
  }

  function storedSession(id: string): StoredSession | null {
    const header = readHeader(database, id);
    const turns = turnKeysOf(database, id).flatMap((key) => readStoredTurn(database, key) ?? []);
    return header && { ...header, turns };
  }

  function whileKept(turnId: string, write: (turnKey: number) => void): void {
    try {
      database.transaction(() => {
        const turnKey = turnKeyOf(database, turnId);
        if (turnKey !== undefined) write(turnKey);
      });
    } catch (error) {
      throw new ProblemError(storeProblem(error));
    }
  }

  return {
    storedTurn,
    storedSession,

    sessionHeader: (id: string) => readHeader(database, id),

    turn(id: string): SavedTurn | null {
      const stored = storedTurn(id);
      return stored && toSavedTurn(stored);
    },

    session(id: string): Session | null {
      const stored = storedSession(id);
      return stored && { ...stored, turns: stored.turns.map(toSavedTurn) };
    },

    /** Reads a recording off the main thread, without saving it. */
    readTurn,

    /** Saves a turn as it stands. A failure is returned, since the answer must still show. */
    saveTurn(
      session: SessionHeader,
      place: TurnPlace,
      recording: Recording,
      knownFrames: number,
      { savedBefore = false } = {},
    ): { turn: Turn; problem: Problem | null } {
      const turn = readTurn(recording);
      const withNewFrames = { ...turn, frames: turn.frames.slice(knownFrames) };
      try {
        database.transaction(() => {
          const erasedMeanwhile = savedBefore && turnKeyOf(database, place.id) === undefined;
          if (erasedMeanwhile) return;
          touchSession(database, session);
          writeTurn(database, { place, recording, turn }, turn.outcome ? null : locks.self());
        });
        return { turn: withNewFrames, problem: null };
      } catch (error) {
        return { turn: withNewFrames, problem: storeProblem(error) };
      }
    },

    saveProgress(turnId: string, head: RecordingHead, newReads: Read[]): void {
      whileKept(turnId, (turnKey) => appendReads(database, turnKey, head, newReads));
    },

    addSession: (session: StoredSession, importKey?: string) =>
      addSession(database, session, importKey),

    attach(turnId: string, name: string, value: unknown): void {
      whileKept(turnId, (turnKey) => {
        writeAttachment(database, turnKey, name, value);
        if (shownInLists.includes(name)) rebuildTurn(database, turnKey);
      });
    },

    attachments(turnId: string): Record<string, unknown> {
      const turnKey = turnKeyOf(database, turnId);
      return turnKey === undefined ? {} : readAttachments(database, turnKey);
    },

    /** Marks as interrupted the open turns whose process is gone. */
    closeAbandonedTurns(): void {
      const open = database.all<{ id: string; process: string }>(
        'SELECT id, process FROM turns WHERE process IS NOT NULL',
      );
      for (const { id } of open.filter(({ process }) => !locks.isAlive(process))) {
        database.transaction(() => {
          const stored = storedTurn(id);
          if (!stored) return;
          const { recording, attachments, ...place } = stored;
          // Nobody saw when it ended; the last read is the latest time there is evidence for.
          recording.ending ??= { kind: 'interrupted', atMs: recording.reads.at(-1)?.atMs ?? null };
          writeTurn(database, { place, recording, turn: readTurn(recording) }, null);
        });
      }
    },
  };
}
