import { useVirtualizer } from '@tanstack/react-virtual';
import { TriangleAlert } from 'lucide-react';
import { useEffect, useId, useMemo, useRef, type KeyboardEvent } from 'react';
import type { Frame } from '#contract/frame';
import { seconds } from '#contract/format';
import { t } from '../ui/labels';

const rowHeight = 24;
const rowCharacters = 300;

const keySteps: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 20,
  PageUp: -20,
  End: Infinity,
  Home: -Infinity,
};

interface FrameListProps {
  frames: readonly Frame[];
  /** Indexes of the frames to list. */
  shown: readonly number[];
  picked: readonly number[];
  flagged: ReadonlySet<number>;
  decoded: boolean;
  onPick: (index: number) => void;
}

const meaning = ({ kind, text, error }: Frame) =>
  [
    kind !== 'text' && kind,
    error?.message,
    (text || kind === 'text') && JSON.stringify(text.slice(0, rowCharacters)),
  ]
    .filter(Boolean)
    .join(' ');

export function FrameList({ frames, shown, picked, flagged, decoded, onPick }: FrameListProps) {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: shown.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 10,
  });
  const pickedSet = useMemo(() => new Set(picked), [picked]);
  const activeRow = shown.indexOf(picked[0] ?? -1);

  useEffect(() => {
    if (activeRow >= 0)
      rows.scrollToIndex(activeRow, { align: picked.length > 1 ? 'center' : 'auto' });
  }, [activeRow, picked, rows]);

  function stepByKey(press: KeyboardEvent) {
    const step = keySteps[press.key];
    if (step === undefined) return;
    press.preventDefault();
    onPick(shown[Math.max(0, Math.min(shown.length - 1, activeRow + step))] ?? 0);
  }

  const visible = rows.getVirtualItems();
  return (
    <div
      ref={scroller}
      className="frame-list"
      role="listbox"
      aria-label={t('Frames')}
      aria-multiselectable
      aria-activedescendant={
        visible.some((row) => row.index === activeRow) ? `${id}-${activeRow}` : undefined
      }
      tabIndex={0}
      onKeyDown={stepByKey}
    >
      <div style={{ height: rows.getTotalSize() }}>
        {visible.map(({ index: row, start }) => {
          const index = shown[row] ?? 0;
          const frame = frames[index];
          return (
            frame && (
              <div
                key={index}
                id={`${id}-${row}`}
                role="option"
                aria-selected={pickedSet.has(index)}
                aria-posinset={row + 1}
                aria-setsize={shown.length}
                data-flagged={flagged.has(index)}
                style={{ top: start, height: rowHeight }}
                onClick={() => onPick(index)}
              >
                <span className="muted frame-number">{index + 1}</span>
                {frame.atMs !== null && <span className="muted">{seconds(frame.atMs)}</span>}
                <span className="grow truncate">
                  {decoded ? meaning(frame) : frame.raw.slice(0, rowCharacters)}
                </span>
                {flagged.has(index) && <TriangleAlert role="img" aria-label={t('Has a finding')} />}
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
