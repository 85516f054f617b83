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

interface Look {
  name: string;
  tone: Tone;
  Icon: LucideIcon;
}

const looks: Record<ServiceState, Look> = {
  down: { name: 'Down', tone: 'fault', Icon: X },
  unreachable: { name: 'Unreachable', tone: 'warning', Icon: Unplug },
  slow: { name: 'Slow', tone: 'warning', Icon: TriangleAlert },
  up: { name: 'Up', tone: 'good', Icon: Check },
  unknown: { name: 'Unknown', tone: 'neutral', Icon: CircleHelp },
  disabled: { name: 'Disabled', tone: 'neutral', Icon: CircleOff },
};

interface Stated {
  state: ServiceState;
  suspected?: boolean;
}

export const lookOf = ({ state, suspected }: Stated): Look =>
  suspected ? { name: 'May be down', tone: 'warning', Icon: X } : looks[state];

export const sourceNames: Record<EvidenceSource, string> = {
  'public-probe': 'Public probe',
  'direct-probe': 'Direct probe',
  answer: 'Answer',
  'test-question': 'Test question',
  logs: 'Logs',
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
  <Banner tone={headline.tone} role="group" aria-label="Headline">
    <p>
      <strong>{word(headline.situation)}</strong> {word(headline.effect)} {children}
    </p>
  </Banner>
);
