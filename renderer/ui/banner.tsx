import type { ComponentProps, ReactNode } from 'react';
import type { Tone } from '#contract/finding';
import type { Problem } from '#contract/problem';
import { word } from '#contract/word';
import './status.css';

export const Banner = ({ tone, ...props }: { tone: Tone | 'accent' } & ComponentProps<'div'>) => (
  <div className="banner" data-tone={tone} {...props} />
);

/** In a dialog that scrolls, a refusal would otherwise appear out of sight. */
function revealInDialog(banner: HTMLElement | null) {
  if (banner?.closest('dialog')) banner.scrollIntoView({ block: 'nearest' });
}

/** A problem's cause and next step, with any buttons that help. */
export const ProblemBanner = ({
  problem,
  children,
}: {
  problem: Problem;
  children?: ReactNode;
}) => (
  <Banner ref={revealInDialog} tone="fault" role="alert">
    <p>
      <strong>{word(problem.message)}</strong> {word(problem.nextStep)}
    </p>
    {children}
  </Banner>
);
