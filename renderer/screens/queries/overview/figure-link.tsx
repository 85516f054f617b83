import type { ComponentProps } from 'react';
import { showAnswers, useSweep, type Focus } from '../../../sweep/sweep-store';

/** A figure that opens the answers behind it. */
export function FigureLink({ focus, ...button }: { focus: Focus } & ComponentProps<'button'>) {
  const isShown = useSweep((sweep) => sweep.focus?.label === focus.label);
  return (
    <button
      type="button"
      className="figure-link"
      aria-pressed={isShown}
      onClick={() => showAnswers(focus)}
      {...button}
    >
      {button.children ?? <bdi>{focus.label}</bdi>}
    </button>
  );
}
