import {
  Check,
  CircleHelp,
  CircleOff,
  TriangleAlert,
  Unplug,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '#contract/finding';
import type { EvidenceSource, Headline, ServiceState } from '#contract/health';
import { word } from '#contract/word';
import { Badge } from '../ui/badge';
import { Banner } from '../ui/banner';
import { t } from '../ui/labels';

interface Look {
  name: string;
  tone: Tone;
  Icon: LucideIcon;
}

const looks: Record<ServiceState, Look> = {
  down: { name: t('Down'), tone: 'fault', Icon: X },
  unreachable: { name: t('Unreachable'), tone: 'warning', Icon: Unplug },
  slow: { name: t('Slow'), tone: 'warning', Icon: TriangleAlert },
  up: { name: t('Up'), tone: 'good', Icon: Check },
  unknown: { name: t('Unknown'), tone: 'neutral', Icon: CircleHelp },
  disabled: { name: t('Disabled'), tone: 'neutral', Icon: CircleOff },
};

interface Stated {
  state: ServiceState;
  suspected?: boolean;
}

export const lookOf = ({ state, suspected }: Stated): Look =>
  suspected ? { name: t('May be down'), tone: 'warning', Icon: X } : looks[state];

export const sourceNames: Record<EvidenceSource, string> = {
  'public-probe': t('Public probe'),
  'direct-probe': t('Direct probe'),
  answer: t('Answer'),
  'test-question': t('Test question'),
  logs: t('Logs'),
};

export function StateBadge({ of }: { of: Stated }) {
  const { name, tone, Icon } = lookOf(of);
  return (
    <Badge tone={tone} icon={Icon}>
      {name}
    </Badge>
  );
}

export const HeadlineBanner = ({
  headline,
  children,
}: {
  headline: Headline;
  children?: ReactNode;
}) => (
  <Banner tone={headline.tone} role="group" aria-label={t('Headline')}>
    <p>
      <strong>{word(headline.situation)}</strong> {word(headline.effect)} {children}
    </p>
  </Banner>
);
