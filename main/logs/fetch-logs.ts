import type { SavedLogs } from '#contract/logs';
import { definePhrases } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import type { DecodedTurn, Turn } from '#contract/turn';
import type { SearchOutage } from '../analysis/cause/search-step';
import { Redactor } from '../analysis/redaction/redactor';
import type { Connection } from '../deployment/connection';
import { tellsOfFailedSearch } from '../products/genie/log-patterns';
import { fetchLogRows, type Period } from '../products/genie/logs';
import { capabilitiesOf } from '../products/products';
import { joinLines } from './join-lines';

const says = definePhrases('logs', {
  noRoute: '{name} has no route that gives its logs.',
  askPlatform: 'Ask the platform team for the lines from the time of the turn.',
  needsAdmin: 'Reading logs needs the realm role “admin”, and {name} refused your account (403).',
  askForRole: 'Ask the Keycloak administrator for that role, then sign in again.',
  noTime: 'This turn does not say when it was asked, so its lines cannot be found.',
  findTime: 'Look it up in Queries, or import a HAR file, which keeps the times.',
});

const marginMs = 3000;
/** For a turn that does not say how long it took. */
const usualTurnMs = 30_000;
const longestMessage = 1000;

type TimedTurn = DecodedTurn & Partial<Pick<Turn, 'timing'>>;
type Reader = Pick<Connection, 'deployment' | 'getJson'>;

/** How far the server's clock is ahead of the one that timed the turn, by the reply's `Date`. */
function clockLead(startedAt: number, { response }: DecodedTurn): number {
  const lead = Date.parse(response?.headers.date ?? '') - startedAt - (response?.atMs ?? 0);
  return Math.abs(lead) > marginMs / 2 ? lead : 0;
}

export const durationOf = ({ timing }: TimedTurn) => timing?.totalMs ?? usualTurnMs;

function periodOf(turn: TimedTurn): Period {
  if (turn.startedAt === null) refuse('no-time', says.noTime, says.findTime);
  const start = turn.startedAt + clockLead(turn.startedAt, turn);
  return { from: start - marginMs, until: start + durationOf(turn) + marginMs };
}

/** The servers' lines from the seconds round a turn, less any credentials in them. */
export async function fetchLogs(turn: TimedTurn, from: Reader): Promise<SavedLogs> {
  const { name } = from.deployment;
  const refuseNoRoute = () => refuse('no-logs', says.noRoute({ name }), says.askPlatform);
  if (!capabilitiesOf(from.deployment).logs) refuseNoRoute();
  const { rows, ...reach } = await fetchLogRows(from, periodOf(turn)).catch((error: unknown) => {
    const { code } = problemOf(error);
    if (code === 'forbidden') refuse(code, says.needsAdmin({ name }), says.askForRole);
    if (code === 'not-found' || code === 'web-page') refuseNoRoute();
    throw error;
  });
  const credentials = new Redactor({ redact: false, words: [] });
  // Cut after masking, since half a token may not be known for one.
  const shown = (message: string) =>
    credentials
      .text(message.slice(0, 4 * longestMessage))
      .slice(0, longestMessage)
      .toWellFormed();
  const lines = joinLines(rows, turn).map((line) => ({ ...line, message: shown(line.message) }));
  return { format: 1, fetchedAt: Date.now(), ...reach, lines };
}

/** Null where no line from the seconds of the turn says that a search failed. */
export async function searchOutage(turn: TimedTurn, from: Reader): Promise<SearchOutage | null> {
  const { lines } = await fetchLogs(turn, from);
  const failures = lines.filter(({ message }) => tellsOfFailedSearch(message));
  if (failures.length === 0) return null;
  return { joinedBy: failures.some(({ joinedBy }) => joinedBy === 'id') ? 'trace' : 'time' };
}
