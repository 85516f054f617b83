import { memo } from 'react';
import type { Frame } from '#contract/frame';
import type { Turn } from '#contract/turn';
import './turns.css';

const columns = 240;
const height = 32;

interface StreamStripProps {
  turn: Turn;
  /** Where a frame stands, from 0 to 1. */
  position: (frame: Frame, index: number) => number;
  /** Where the wait for the first text began; null to draw none. */
  waitFrom?: number | null;
}

/** A stream as a picture: the wait, a stroke for each arrival of text, findings and the envelope. */
export const StreamStrip = memo(function StreamStrip({
  turn,
  position,
  waitFrom = 0,
}: StreamStripProps) {
  const { frames, findings } = turn;
  const flagged = new Set(findings.flatMap(({ frames }) => frames));
  const textByColumn = new Map<number, number>();
  const flaggedColumns = new Set<number>();
  let envelopeAt: number | undefined;
  frames.forEach((frame, index) => {
    const column = Math.round(position(frame, index) * columns);
    if (frame.text) textByColumn.set(column, (textByColumn.get(column) ?? 0) + frame.text.length);
    if (flagged.has(index)) flaggedColumns.add(column);
    if (frame.envelope) envelopeAt = column;
  });
  const most = Math.max(...textByColumn.values());
  const strokes = Array.from(textByColumn, ([column, characters]) => {
    const length = 6 + 18 * Math.sqrt(characters / most);
    return `M${column} ${(height - length) / 2}v${length}`;
  });
  const firstText = Math.min(columns, ...textByColumn.keys());

  return (
    <svg
      className="stream-strip"
      viewBox={`0 0 ${columns} ${height}`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {waitFrom !== null && (
        <path className="strip-wait" d={`M${waitFrom * columns} ${height / 2}H${firstText}`} />
      )}
      <path className="strip-text" d={strokes.join('')} />
      <path
        className="strip-findings"
        d={Array.from(flaggedColumns, (column) => `M${column} -2v3`).join('')}
      />
      {envelopeAt !== undefined && (
        <path className="strip-envelope" d={`M${envelopeAt} ${height / 2}h0`} />
      )}
    </svg>
  );
});
