import {
  logsAttachment,
  savedLogs,
  type LogsLookup,
  type SavedLogs,
  type TurnLogs,
} from '#contract/logs';
import { definePhrases } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import type { Deployments } from '../deployment/deployments';
import { knownLine } from '../products/genie/log-patterns';
import { ownDeploymentOf } from '../sessions/own-deployment';
import type { SessionStore } from '../sessions/store/session-tables';
import type { Turns } from '../sessions/turns';
import { durationOf, fetchLogs } from './fetch-logs';

const says = definePhrases('turnLogs', {
  noDeployment: 'The turn came without log lines, and its deployment is not set up here.',
  connect: 'Connect to that deployment, and import the turn again.',
});

/** Lines reach the log store late, so those fetched sooner after a turn may not be all. */
const collectingMs = 60_000;

interface Parts {
  store: { sessions: Pick<SessionStore, 'attachments' | 'attach'> };
  turns: Pick<Turns, 'turn'>;
  deployments: Pick<Deployments, 'list' | 'connect'>;
}

const explained = (saved: SavedLogs): TurnLogs => ({
  ...saved,
  lines: saved.lines.map((line) => {
    const known = knownLine(line.message);
    return { ...line, meaning: known && { words: known.words, tone: known.tone } };
  }),
});

/** Saves the lines with the turn, since servers keep them for a short time only. */
export async function lookUpLogs(
  parts: Parts,
  turnId: string,
  again: boolean,
): Promise<LogsLookup> {
  const { store, turns, deployments } = parts;
  const turn = await turns.turn(turnId);
  let logs = savedLogs(await store.sessions.attachments(turnId));
  const deployment = ownDeploymentOf(turn, deployments);
  const settledAt = (turn.startedAt ?? 0) + durationOf(turn) + collectingMs;
  if (logs && (!deployment || (!again && logs.fetchedAt > settledAt))) {
    return { logs: explained(logs), problem: null };
  }
  try {
    if (!deployment) refuse('no-deployment', says.noDeployment, says.connect);
    const fetched = await fetchLogs(turn, await deployments.connect(deployment.id));
    // A server that has dropped its old lines must not take the saved ones with it.
    if (fetched.lines.length > 0 || !logs?.lines.length) logs = fetched;
    await store.sessions.attach(turnId, logsAttachment, logs);
    return { logs: explained(logs), problem: null };
  } catch (error) {
    return { logs: logs && explained(logs), problem: problemOf(error) };
  }
}
