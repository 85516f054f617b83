import type { Finding } from '#contract/finding';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { frameRange, handOver } from '#contract/wording';
import { ProblemRemedy } from '../deployments/problem-remedy';
import { showFrames } from './inspection-store';
import { Badge } from '../ui/badge';
import { Banner } from '../ui/banner';
import { Button } from '../ui/button';
import { rich, t } from '../ui/labels';

const severities = {
  fault: { tone: 'fault', label: t('Fault') },
  warning: { tone: 'warning', label: t('Warning') },
  minor: { tone: 'neutral', label: t('Minor') },
} as const;

interface VerdictProps {
  turn: SavedTurn;
  /** Something else speaks against the answer, so arriving whole earns it no green. */
  doubted?: boolean;
}

/** How a finished turn went, in plain words, with links to the frames that show it. */
export function Verdict({ turn, doubted }: VerdictProps) {
  const { verdict, problem, findings, frames, deploymentId } = turn;
  const outcomeLeads = turn.outcome !== 'complete' || verdict.tone === 'good';
  const tone = doubted && verdict.tone === 'good' ? 'neutral' : verdict.tone;
  const outcomeLine = outcomeLeads && (
    <p className="verdict-line">
      <Badge tone={tone}>{word(verdict.label)}</Badge>
      <span className={problem ? 'verdict-message' : 'muted'}>
        {word(problem?.message ?? verdict.headline)}{' '}
        {problem &&
          frames.length > 0 &&
          rich('Last: {frame}', {
            frame: <FramesLink turnId={turn.id} frames={[frames.length - 1]} />,
          })}
        {problem && frames.length === 0 && turn.keepAlives > 0 && (
          <Button variant="link" onClick={() => showFrames(turn.id, [])}>
            {t('{count, plural, one {# keep-alive} other {# keep-alives}}', {
              count: turn.keepAlives,
            })}
          </Button>
        )}
      </span>
    </p>
  );
  if (!problem && findings.length === 0) {
    return (
      <div role="group" aria-label={t('Verdict')} data-outcome={turn.outcome}>
        {outcomeLine}
      </div>
    );
  }
  return (
    <Banner tone={tone} role="group" aria-label={t('Verdict')} data-outcome={turn.outcome}>
      {outcomeLine}
      {findings.length > 0 && (
        <ul className="plain-list findings">
          {findings.map((finding) => (
            <FindingLine key={finding.code} turnId={turn.id} finding={finding} />
          ))}
        </ul>
      )}
      {verdict.nextStep && (
        <p>
          <strong>{t('Next:')}</strong> {word(verdict.nextStep)}
        </p>
      )}
      {problem && deploymentId && <ProblemRemedy problem={problem} deploymentId={deploymentId} />}
    </Banner>
  );
}

function FindingLine({ turnId, finding }: { turnId: string; finding: Finding }) {
  const { tone, label } = severities[finding.severity];
  return (
    <li data-finding={finding.code}>
      <p className="verdict-line">
        <Badge tone={tone} title={finding.code}>
          {label}
        </Badge>
        <span className="verdict-message">{word(finding.message)}</span>
      </p>
      <p className="muted">
        <Basis turnId={turnId} finding={finding} /> {handOver(finding.owner)}
      </p>
    </li>
  );
}

function Basis({ turnId, finding: { basis, frames } }: { turnId: string; finding: Finding }) {
  if (frames.length === 0) return basis === 'observed' ? t('Observed.') : t('Suspected.');
  const place = <FramesLink turnId={turnId} frames={frames} />;
  return basis === 'observed'
    ? rich('Observed in {place}.', { place })
    : rich('Suspected from {place}.', { place });
}

const FramesLink = ({ turnId, frames }: { turnId: string; frames: number[] }) => (
  <Button variant="link" onClick={() => showFrames(turnId, frames)}>
    {frameRange(frames)}
  </Button>
);
