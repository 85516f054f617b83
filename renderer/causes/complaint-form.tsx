import { useEffect, useRef, useState, type SubmitEvent } from 'react';
import { complaintSchema, longestComplaint, type Explanation } from '#contract/cause';
import type { SavedTurn } from '#contract/session';
import { ProblemRemedy } from '../deployments/problem-remedy';
import { useTurnDeployment } from '../turns/use-turn-deployment';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { EnquiryProgress } from './enquiry-progress';
import { closeComplaint, findCause, useEnquiry } from './enquiry-store';
import { selectedWords } from './selected-words';

interface ComplaintFormProps {
  turn: SavedTurn;
  /** The explanation whose complaint is being changed. */
  before: Explanation | null;
}

export function ComplaintForm({ turn, before }: ComplaintFormProps) {
  const { work, problem } = useEnquiry(turn.id);
  const deployment = useTurnDeployment(turn);
  const [shouldSay, setShouldSay] = useState(before?.complaint.shouldSay ?? '');
  const [englishQuestion, setEnglishQuestion] = useState(before?.complaint.englishQuestion ?? '');
  const [wrongText, setWrongText] = useState(
    () => selectedWords(turn.id) || (before?.complaint.wrongText ?? ''),
  );
  const [error, setError] = useState<string>();
  const asksForEnglish = before?.needsEnglish || Boolean(before?.complaint.englishQuestion);

  useEffect(() => {
    const follow = () => setWrongText((typed) => selectedWords(turn.id) || typed);
    document.addEventListener('selectionchange', follow);
    return () => document.removeEventListener('selectionchange', follow);
  }, [turn.id]);

  // The focus brings in only its own field, and the button is below that.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    form.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const complaint = complaintSchema.safeParse({ shouldSay, wrongText, englishQuestion }).data;
    setError(complaint ? undefined : t('Type the figure or the words that it should say.'));
    if (complaint && deployment) findCause(turn.id, deployment.id, complaint);
  }

  const typedInto = (value: string, set: (value: string) => void) => ({
    value,
    dir: 'auto',
    maxLength: longestComplaint,
    readOnly: work !== undefined,
    onChange: (event: { target: HTMLInputElement }) => set(event.target.value),
  });

  return (
    <Banner tone="accent">
      <form
        ref={form}
        className="stack complaint"
        aria-label={t('What is wrong')}
        onSubmit={submit}
        onKeyDown={({ key }) => key === 'Escape' && !work && closeComplaint(turn.id)}
      >
        <div className="complaint-fields">
          <Field
            label={t('It should say')}
            hint={t('A figure or a phrase, in English')}
            error={error}
          >
            <input autoFocus={!before?.needsEnglish} {...typedInto(shouldSay, setShouldSay)} />
          </Field>
          <Field label={t('In place of')} hint={t('Optional. Select the words in the answer')}>
            <input {...typedInto(wrongText, setWrongText)} />
          </Field>
        </div>
        {asksForEnglish && (
          <Field
            label={t('The question in English')}
            hint={t('The documents are searched in English')}
          >
            <input
              autoFocus={before?.needsEnglish}
              {...typedInto(englishQuestion, setEnglishQuestion)}
            />
          </Field>
        )}
        {problem && (
          <ProblemBanner problem={problem}>
            {deployment && <ProblemRemedy problem={problem} deploymentId={deployment.id} />}
          </ProblemBanner>
        )}
        {work ? (
          <EnquiryProgress turn={turn} work={work} />
        ) : (
          <div className="row">
            <Button type="submit" variant="primary" disabled={!deployment}>
              {t('Find the cause')}
            </Button>
            <Button onClick={() => closeComplaint(turn.id)}>{t('Cancel')}</Button>
            <span className="muted">
              {deployment
                ? t('It reads the documents of {name}, and asks no question.', {
                    name: deployment.name,
                  })
                : t('First choose, in the title bar, the deployment whose documents to read.')}
            </span>
          </div>
        )}
      </form>
    </Banner>
  );
}
