import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, useState, type KeyboardEvent } from 'react';
import type { SweepSummary } from '#contract/sweep';
import { useCall } from '../../../loading/use-call';
import { t } from '../../../ui/labels';
import { useQueries } from '../queries-store';
import { AnswerRow } from './answer-row';

const rowHeight = 34;
/** Rows are loaded in blocks, one either side of those in view, so that scrolling seldom waits. */
const block = 50;

const headings = [t('Asked'), t('Question'), t('Verdict'), t('Language'), t('Took'), t('Rating')];

interface AnswerTableProps {
  deploymentId: string;
  keys: number[];
  byStaff: boolean;
  summary: SweepSummary;
}

/** Draws and loads only the rows in view. */
export function AnswerTable({ keys, summary, ...ofRows }: AnswerTableProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const view = useVirtualizer({
    count: keys.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    initialOffset: () =>
      Math.max(0, keys.indexOf(useQueries.getState().lastKey ?? -1) - 5) * rowHeight,
    overscan: 10,
  });
  const items = view.getVirtualItems();
  const blockOf = (index = 0) => Math.floor(index / block);
  const near = keys.slice(
    Math.max(0, blockOf(items[0]?.index) - 1) * block,
    (blockOf(items.at(-1)?.index) + 2) * block,
  );
  const { value: answers } = useCall('sweep.answers', near, { dependsOn: summary.problems });
  const byKey = new Map(answers?.map((answer) => [answer.key, answer]));
  const [focused, setFocused] = useState(0);
  const tabStop = items.some(({ index }) => index === focused) ? focused : view.range?.startIndex;

  function jumpToEnd(press: KeyboardEvent) {
    const { key, target } = press;
    const isOnRow = target instanceof HTMLElement && target.matches('.query-question');
    const index = key === 'Home' ? 0 : keys.length - 1;
    if (!isOnRow || (key !== 'Home' && key !== 'End')) return;
    press.preventDefault();
    if (index === focused) return;
    // That row takes the focus once it is loaded and drawn.
    target.blur();
    useQueries.setState({ lastKey: keys[index] ?? null });
    setFocused(index);
    view.scrollToOffset(index * rowHeight);
  }

  return (
    <div
      ref={scroller}
      className="answer-table"
      role="table"
      aria-label={t('Swept answers')}
      aria-rowcount={keys.length + 1}
      onKeyDown={jumpToEnd}
    >
      <div role="row" aria-rowindex={1}>
        {headings.map((heading) => (
          <div key={heading} role="columnheader">
            {heading}
          </div>
        ))}
        <div role="columnheader">
          <span className="visually-hidden">{t('Actions')}</span>
        </div>
      </div>
      <div role="rowgroup" style={{ height: view.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const answer = byKey.get(keys[index] ?? -1);
          return (
            answer && (
              <AnswerRow
                key={answer.key}
                {...ofRows}
                answer={answer}
                index={index}
                top={start}
                isTabStop={index === tabStop}
                onFocus={() => setFocused(index)}
              />
            )
          );
        })}
      </div>
    </div>
  );
}
