import { Check, TriangleAlert, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '#contract/finding';
import './status.css';

const toneIcons: Partial<Record<string, LucideIcon>> = {
  good: Check,
  warning: TriangleAlert,
  fault: X,
};

interface BadgeProps {
  tone?: Tone | 'accent';
  /** By default the tone's own, so that colour is never the only sign. */
  icon?: LucideIcon | null;
  title?: string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', icon = toneIcons[tone], title, children }: BadgeProps) {
  const Icon = icon;
  return (
    <span className="badge" data-tone={tone} title={title}>
      {Icon && <Icon aria-hidden />}
      {children}
    </span>
  );
}
