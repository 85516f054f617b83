import type { ReactNode } from 'react';
import { t } from '../../ui/labels';

const shownRows = 200;

interface TableCardProps {
  label: string;
  columns: ReactNode[];
  /** The first cell of each names the row. */
  rows: ReactNode[][];
  children?: ReactNode;
}

export const TableCard = ({ label, columns, rows, children }: TableCardProps) => (
  <div className="card table-card" tabIndex={0}>
    {children}
    {rows.length > 0 && (
      <table className="table" aria-label={label}>
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th key={index} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shownRows).map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {cells.map((cell, index) => (
                <td key={index}>{cell ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    )}
    {rows.length > shownRows && (
      <p className="muted">
        {t('… and {count, plural, one {# more row} other {# more rows}}', {
          count: rows.length - shownRows,
        })}
      </p>
    )}
  </div>
);
