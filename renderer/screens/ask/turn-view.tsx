import { Square } from 'lucide-react';
import { memo, useMemo } from 'react';
import type { Case } from '#contract/case';
import type { Feedback } from '#contract/recording';
import type { SavedTurn } from '#contract/session';
import { turnFacts } from '#contract/wording';
import { call } from '../../bridge';
import { CaseHistory } from '../../cases/case-history';
import { CaseStatus } from '../../cases/case-status';
import { CauseOrVerdict } from '../../causes/cause-or-verdict';
import { ComplaintForm } from '../../causes/complaint-form';
import { useEnquiry } from '../../causes/enquiry-store';
import { MarkAsWrongButton } from '../../causes/mark-as-wrong-button';
import { useExplanation } from '../../causes/use-explanation';
import { WhoElse } from '../../causes/who-else';
import { inspect } from '../../turns/inspection-store';
import { PinToSuiteButton } from '../../suites/pin-button';
import { Answer } from '../../turns/answer';
import { AsSentSwitch } from '../../turns/as-sent-switch';
import { Button } from '../../ui/button';
import { CopyButton } from '../../ui/copy-button';
import { dayAndTime } from '#contract/format';
import { rich, t } from '../../ui/labels';
import { attempt } from '../../ui/notices-store';
import { useKeptFocus } from '../../ui/use-kept-focus';
import { AskAgain } from './ask-again';
import { QuestionBubble } from './question-bubble';

const CitizenFeedback = ({ rating, comment }: Feedback) => (
  <p className="muted">
    {rating !== null && `${t('The citizen rated this {rating} of 5.', { rating })} `}
    {comment && <>{rich('They wrote: “{name}”', { name: <bdi>{comment}</bdi> })}</>}
  </p>
);

const focusHomes = ['.complaint input', '[data-cause]', '[data-marks-wrong]'];

interface TurnViewProps {
  turn: SavedTurn;
  number: number;
  held?: Case;
  /** Undefined in a session of one turn, where there is nothing to choose between. */
  inspected?: boolean;
  mayAskAgain: boolean;
  /** It was asked to verify a case, which was not found fixed. */
  doubted: boolean;
}

export const TurnView = memo(function TurnView(props: TurnViewProps) {
  const { turn, number, held, inspected, mayAskAgain, doubted } = props;
  const explanation = useExplanation(turn);
  const { editing } = useEnquiry(turn.id);
  const section = useKeptFocus(focusHomes);
  const wrongSpan = explanation?.wrongValue?.span;
  const marks = useMemo(
    () => (wrongSpan ? [{ ...wrongSpan, kind: 'warning' as const }] : undefined),
    [wrongSpan],
  );
  return (
    <section
      ref={section}
      className="stack turn"
      aria-label={t('Turn {number}', { number })}
      data-turn={turn.id}
      data-inspected={inspected}
    >
      {turn.question && <QuestionBubble text={turn.question.text} />}
      {held && <CaseStatus held={held} />}
      {turn.outcome ? (
        <CauseOrVerdict turn={turn} explanation={explanation} doubted={doubted} />
      ) : (
        // As tall as a good verdict, which takes its place without moving the text.
        <div className="row streaming-line">
          <Button
            variant="pill"
            title={t('The server may go on working')}
            onClick={() => attempt(call('turns.stop', turn.id))}
          >
            <Square aria-hidden /> {t('Stop')}
          </Button>
          <span className="muted">
            {t('Streaming · {count, plural, one {# frame} other {# frames}}', {
              count: turn.frames.length,
            })}
          </span>
        </div>
      )}
      <Answer turn={turn} label={t('Answer {number}', { number })} marks={marks} />
      {editing && <ComplaintForm turn={turn} before={explanation} />}
      {turn.feedback && <CitizenFeedback {...turn.feedback} />}
      {mayAskAgain && <AskAgain turnId={turn.id} />}
      <p className="muted turn-facts">
        {turn.deploymentName}, {dayAndTime(turn.startedAt)}
        {turn.outcome && ' · '}
        {turn.outcome && <span>{turnFacts(turn)}</span>}
      </p>
      <footer className="row turn-actions">
        {turn.outcome && !explanation && !editing && <MarkAsWrongButton turnId={turn.id} />}
        {turn.answer && <AsSentSwitch />}
        {turn.outcome && turn.answer && (
          <CopyButton
            variant="quiet"
            title={t('Copy clean answer')}
            copy={() => call('turns.copyCleanAnswer', turn.id)}
          >
            <span className="spare-label">{t('Copy clean answer')}</span>
          </CopyButton>
        )}
        {turn.outcome && turn.question && <PinToSuiteButton turn={turn} />}
        {inspected !== undefined && (
          <Button variant="quiet" aria-pressed={inspected} onClick={() => inspect(turn.id)}>
            {t('Inspect')}
          </Button>
        )}
      </footer>
      {explanation && <WhoElse turn={turn} explanation={explanation} />}
      {held && <CaseHistory held={held} language={turn.question?.language ?? null} />}
    </section>
  );
});
