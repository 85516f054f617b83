import {
  Check,
  CircleHelp,
  CircleOff,
  TriangleAlert,
  Unplug,
  X,
  type LucideIcon,
} from 'lucide-react';
import type { Tone } from '#contract/finding';
import type { EvidenceSource, Headline, ServiceState } from '#contract/health';
import { Badge } from '../ui/badge';
import { Banner } from '../ui/banner';

interface Look {
  word: string;
  tone: Tone;
  Icon: LucideIcon;
}

const looks: Record<ServiceState, Look> = {
  down: { word: 'Down', tone: 'fault', Icon: X },
  unreachable: { word: 'Unreachable', tone: 'warning', Icon: Unplug },
  slow: { word: 'Slow', tone: 'warning', Icon: TriangleAlert },
  up: { word: 'Up', tone: 'good', Icon: Check },
  unknown: { word: 'Unknown', tone: 'neutral', Icon: CircleHelp },
  disabled: { word: 'Disabled', tone: 'neutral', Icon: CircleOff },
};

interface Stated {
  state: ServiceState;
  suspected?: boolean;
}

export const lookOf = ({ state, suspected }: Stated): Look =>
  suspected ? { word: 'May be down', tone: 'warning', Icon: X } : looks[state];

export const sourceNames: Record<EvidenceSource, string> = {
  'public-probe': 'Public probe',
  'direct-probe': 'Direct probe',
  answer: 'Answer',
  'test-question': 'Test question',
  logs: 'Logs',
};

export function StateBadge({ of }: { of: Stated }) {
  const { word, tone, Icon } = lookOf(of);
  return (
    <Badge tone={tone} icon={Icon}>
      {word}
    </Badge>
  );
}

export const HeadlineBanner = ({ headline }: { headline: Headline }) => (
  <Banner tone={headline.tone} role="group" aria-label="Headline">
    <p>
      <strong>{headline.cause}</strong> {headline.effect}
    </p>
  </Banner>
);
