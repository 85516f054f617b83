import type { LogLine } from '#contract/logs';
import type { DecodedTurn } from '#contract/turn';
import type { LogRow } from '../products/genie/logs';

/** Releases name these fields differently, so a key need only hold the word. */
const fieldsNamed = ({ fields }: LogRow, name: RegExp) =>
  Object.entries(fields).flatMap(([key, value]) =>
    name.test(key) && (typeof value === 'string' || typeof value === 'number') ? String(value) : [],
  );

const queryIdsOf = (row: LogRow) => fieldsNamed(row, /query.?id$/i);

/** A trace id of zeros means that there is none. */
const traceIdsOf = (row: LogRow) =>
  [...fieldsNamed(row, /trace/i), ...(/trace.?id\W{1,4}[\da-f]{32}/i.exec(row.message) ?? [])]
    .flatMap((value) => /[\da-f]{32}/.exec(value.toLowerCase().replace(/^trace.?id/, '')) ?? [])
    .filter((id) => /[^0]/.test(id));

/** The rows that are, or may be, about the turn. Those known to be about another are left out. */
export function joinLines(
  rows: readonly LogRow[],
  { traceId, queryId }: Pick<DecodedTurn, 'traceId' | 'queryId'>,
): LogLine[] {
  const namesQuery = (row: LogRow) => queryId !== null && queryIdsOf(row).includes(queryId);
  // A stored query keeps no trace id, but the backend's line about it may.
  const ownTraces = new Set([traceId, ...rows.filter(namesQuery).flatMap(traceIdsOf)]);
  const isInTrace = (row: LogRow) => traceIdsOf(row).some((id) => ownTraces.has(id));
  // A gateway may start a trace of its own. Another id tells nothing until ours has been seen.
  const tracesTell = rows.some(isInTrace);

  return rows.flatMap((row): LogLine[] => {
    const { fields, ...line } = row;
    if (namesQuery(row) || isInTrace(row)) return [{ ...line, joinedBy: 'id' }];
    const isOfAnother =
      (tracesTell && traceIdsOf(row).length > 0) ||
      (queryId !== null && queryIdsOf(row).length > 0);
    return isOfAnother ? [] : [{ ...line, joinedBy: 'time' }];
  });
}
