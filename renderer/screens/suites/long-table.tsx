import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';

interface LongTableProps<Row> {
  label: string;
  /** Each column's heading and its CSS grid track. */
  columns: [heading: string, width: string][];
  rows: Row[];
  /** One for each column. */
  cellsOf: (row: Row) => ReactNode[];
}

/** A table that draws only the rows in view. */
export function LongTable<Row extends { key: number }>(props: LongTableProps<Row>) {
  const { label, columns, rows, cellsOf } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const view = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => rows[index]?.key ?? index,
    estimateSize: () => 54,
    overscan: 8,
  });
  const gridTemplateColumns = columns.map(([, width]) => width).join(' ');

  return (
    <div
      ref={scroller}
      className="long-table"
      role="table"
      aria-label={label}
      aria-rowcount={rows.length + 1}
    >
      <div role="row" aria-rowindex={1} style={{ gridTemplateColumns }}>
        {columns.map(([heading]) => (
          <div key={heading} role="columnheader">
            {heading}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ height: view.getTotalSize() }}>
        {view.getVirtualItems().map(({ key, index, start }) => (
          <div
            key={key}
            ref={view.measureElement}
            role="row"
            aria-rowindex={index + 2}
            data-index={index}
            style={{ gridTemplateColumns, top: start }}
          >
            {rows[index] &&
              cellsOf(rows[index]).map((cell, column) => (
                <div key={column} role="cell">
                  {cell}
                </div>
              ))}
          </div>
        ))}
      </div>
    </div>
  );
}
