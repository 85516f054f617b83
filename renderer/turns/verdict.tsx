import type { Finding } from '#contract/finding';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { counted, frameRange, handOver } from '#contract/wording';
import { ProblemRemedy } from '../deployments/problem-remedy';
import { showFrames } from './inspection-store';
import { Badge } from '../ui/badge';
import { Banner } from '../ui/banner';
import { Button } from '../ui/button';

const severities = {
  fault: { tone: 'fault', label: 'Fault' },
  warning: { tone: 'warning', label: 'Warning' },
  minor: { tone: 'neutral', label: 'Minor' },
} as const;

/** How a finished turn went, in plain words, with links to the frames that show it. */
export function Verdict({ turn }: { turn: SavedTurn }) {
  const { verdict, problem, findings, frames, deploymentId } = turn;
  const outcomeLeads = turn.outcome !== 'complete' || verdict.tone === 'good';
  const outcomeLine = outcomeLeads && (
    <p className="verdict-line">
      <Badge tone={verdict.tone}>{word(verdict.label)}</Badge>
      <span className={problem ? 'verdict-message' : 'muted'}>
        {word(problem?.message ?? verdict.headline)}{' '}
        {problem && frames.length > 0 && (
          <FramesLink turnId={turn.id} frames={[frames.length - 1]} prefix="Last: " />
        )}
        {problem && frames.length === 0 && turn.keepAlives > 0 && (
          <Button variant="link" onClick={() => showFrames(turn.id, [])}>
            {counted(turn.keepAlives, 'keep-alive')}
          </Button>
        )}
      </span>
    </p>
  );
  if (!problem && findings.length === 0) {
    return (
      <div role="group" aria-label="Verdict" data-outcome={turn.outcome}>
        {outcomeLine}
      </div>
    );
  }
  return (
    <Banner tone={verdict.tone} role="group" aria-label="Verdict" data-outcome={turn.outcome}>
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
          <strong>Next:</strong> {word(verdict.nextStep)}
        </p>
      )}
      {problem && deploymentId && <ProblemRemedy problem={problem} deploymentId={deploymentId} />}
    </Banner>
  );
}

function FindingLine({ turnId, finding }: { turnId: string; finding: Finding }) {
  const { tone, label } = severities[finding.severity];
  const observed = finding.basis === 'observed';
  return (
    <li data-finding={finding.code}>
      <p className="verdict-line">
        <Badge tone={tone} title={finding.code}>
          {label}
        </Badge>
        <span className="verdict-message">{word(finding.message)}</span>
      </p>
      <p className="muted">
        {observed ? 'Observed' : 'Suspected'}
        {finding.frames.length > 0 && (
          <FramesLink
            turnId={turnId}
            frames={finding.frames}
            prefix={observed ? ' in ' : ' from '}
          />
        )}
        . {handOver(finding.owner)}
      </p>
    </li>
  );
}

const FramesLink = ({
  turnId,
  frames,
  prefix,
}: {
  turnId: string;
  frames: number[];
  prefix: string;
}) => (
  <>
    {prefix}
    <Button variant="link" onClick={() => showFrames(turnId, frames)}>
      {frameRange(frames)}
    </Button>
  </>
);
