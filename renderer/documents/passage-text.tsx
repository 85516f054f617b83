import { Fragment } from 'react';
import type { PassageHit } from '#contract/documents';
import './documents.css';

/** `marks` are in order, and do not overlap. */
export const PassageText = ({ text, marks }: Pick<PassageHit, 'text' | 'marks'>) => (
  <p className="passage-text" dir="auto">
    {marks.map(({ start, end }, index) => (
      <Fragment key={start}>
        {text.slice(marks[index - 1]?.end ?? 0, start)}
        <mark>{text.slice(start, end)}</mark>
      </Fragment>
    ))}
    {text.slice(marks.at(-1)?.end ?? 0)}
  </p>
);
