import { causeNames, causeTone, type Explanation } from '#contract/cause';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { handOver } from '#contract/wording';
import { call } from '../bridge';
import { showTab } from '../turns/inspection-store';
import { useTurnDeployment } from '../turns/use-turn-deployment';
import { Badge } from '../ui/badge';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { confirm } from '../ui/confirm';
import { rich, t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import './causes.css';
import { DocumentLink } from './document-link';
import { EnquiryProgress } from './enquiry-progress';
import { findCauseInFolder, openComplaint, useEnquiry } from './enquiry-store';
import { Experiment } from './experiment';

interface CauseBannerProps {
  turn: SavedTurn;
  explanation: Explanation;
}

async function withdraw(turnId: string): Promise<void> {
  const agreed = await confirm({
    title: t('Withdraw the complaint?'),
    text: t(
      'The cause and its evidence are taken off this turn, and its case is removed with its history.',
    ),
    action: t('Withdraw'),
  });
  if (agreed) await call('causes.withdraw', turnId);
}

/** Why a turn was wrong, who acts, and what to do next. It stands in the verdict's place. */
export function CauseBanner({ turn, explanation }: CauseBannerProps) {
  const { cause, message, nextStep, complaint, wrongValue, owner, needsEnglish } = explanation;
  const { editing, work, problem } = useEnquiry(turn.id);
  const deployment = useTurnDeployment(turn);

  return (
    <Banner
      tone={causeTone(cause)}
      role="group"
      aria-label={t('Cause')}
      tabIndex={-1}
      data-cause={cause}
    >
      <p className="verdict-line">
        <Badge tone={causeTone(cause)}>{word(causeNames[cause])}</Badge>
        <span className="verdict-message">{word(message)}</span>
      </p>
      <p className="muted">
        {wrongValue
          ? rich('Marked as wrong: it should say {right}, not {wrong}.', {
              right: <Quoted text={complaint.shouldSay} />,
              wrong: <Quoted text={wrongValue.text} />,
            })
          : rich('Marked as wrong: it should say {right}.', {
              right: <Quoted text={complaint.shouldSay} />,
            })}{' '}
        <Basis turn={turn} explanation={explanation} /> {handOver(owner)}
      </p>
      <p>
        <strong>{t('Next:')}</strong> {word(nextStep)}
      </p>
      <Experiment turn={turn} explanation={explanation} disabled={Boolean(work ?? editing)} />
      {problem && !editing && <ProblemBanner problem={problem} />}
      {work && !editing && <EnquiryProgress turn={turn} work={work} />}
      {!work && !editing && (
        <div className="row cause-actions">
          {needsEnglish && (
            <Button variant="primary" onClick={() => openComplaint(turn.id)}>
              {t('Type the question in English')}
            </Button>
          )}
          {cause === 'unknown' && deployment && (
            <Button onClick={() => attempt(findCauseInFolder(turn.id, deployment.id, complaint))}>
              {t('Use a folder of documents…')}
            </Button>
          )}
          <Button variant="link" onClick={() => showTab(turn.id, 'Evidence')}>
            {t('Show the evidence')}
          </Button>
          <Button variant="link" onClick={() => openComplaint(turn.id)}>
            {t('Change or look again')}
          </Button>
          <Button variant="link" onClick={() => attempt(withdraw(turn.id))}>
            {t('Withdraw')}
          </Button>
        </div>
      )}
    </Banner>
  );
}

const Quoted = ({ text }: { text: string }) => (
  <strong>
    <bdi>{text}</bdi>
  </strong>
);

function Basis({ turn, explanation: { cause, basis, right, wrong } }: CauseBannerProps) {
  const deploymentId = useTurnDeployment(turn)?.id;
  if (cause === 'unknown') return null;
  const passage = right ?? wrong;
  if (!passage) return basis === 'observed' ? t('Observed.') : t('Suspected.');
  const document = <DocumentLink deploymentId={deploymentId} passage={passage} />;
  if (cause !== 'not-ingested' || passage.document?.state !== 'failed') {
    return basis === 'observed'
      ? rich('Observed in {place}.', { place: document })
      : rich('Suspected from {place}.', { place: document });
  }
  const log = (
    <DocumentLink deploymentId={deploymentId} passage={passage} tab="Ingestion log">
      {t('ingestion log')}
    </DocumentLink>
  );
  return basis === 'observed'
    ? rich('Observed in {document}; see its {log}.', { document, log })
    : rich('Suspected from {document}; see its {log}.', { document, log });
}
