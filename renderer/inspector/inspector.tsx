import type { SavedTurn } from '#contract/session';
import { EvidenceTab } from '../causes/evidence-tab';
import { Tabs } from '../ui/tabs';
import { EnvelopeTab } from './envelope-tab';
import { FramesTab } from './frames-tab';
import { useInspection } from '../turns/inspection-store';
import { t } from '../ui/labels';
import './inspector.css';
import { RequestTab } from './request-tab';
import { TimingTab } from './timing-tab';
import { loadedLater } from '../ui/loaded-later';

const tabTitles = {
  Envelope: t('Envelope'),
  Evidence: t('Evidence'),
  Frames: t('Frames'),
  Timing: t('Timing'),
  Request: t('Request'),
  Trace: t('Trace'),
  Logs: t('Logs'),
  Health: t('Health'),
};

const TraceTab = loadedLater(() => import('../telemetry/trace-tab'));
const LogsTab = loadedLater(() => import('../logs/logs-tab'));
const HealthTab = loadedLater(() => import('../health/health-tab'));

export default function Inspector({
  turn,
  label = t('Inspector'),
}: {
  turn: SavedTurn;
  label?: string;
}) {
  const tab = useInspection((state) => state.tab);
  const linksFollowed = useInspection((state) => state.linksFollowed);
  return (
    <aside className="inspector" aria-label={label}>
      <Tabs
        titles={tabTitles}
        label={label}
        selected={tab}
        onSelect={(tab) => useInspection.setState({ tab })}
        panels={{
          Envelope: <EnvelopeTab turn={turn} />,
          Evidence: <EvidenceTab key={turn.id} turn={turn} />,
          Frames: <FramesTab key={`${turn.id} ${linksFollowed}`} turn={turn} />,
          Timing: <TimingTab turn={turn} />,
          Request: <RequestTab turn={turn} />,
          Trace: <TraceTab key={turn.id} turn={turn} />,
          Logs: <LogsTab key={turn.id} turn={turn} />,
          Health: <HealthTab key={turn.id} turn={turn} />,
        }}
      />
    </aside>
  );
}
