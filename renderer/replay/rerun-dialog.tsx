import { useState } from 'react';
import type { DeploymentEntry } from '#contract/deployment';
import { mostRepeats } from '#contract/rerun';
import { languageOptions } from '../question/language-options';
import { draftOf, readOverrides, type OverridesDraft } from '../question/overrides-draft';
import { OverridesForm } from '../question/overrides-form';
import { useDeployments } from '../deployments/deployments-store';
import { ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Checkbox, Field } from '../ui/field';
import { Select } from '../ui/select';
import { useAction } from '../ui/use-action';
import { useCall } from '../loading/use-call';
import { t } from '../ui/labels';
import { planRerun, startRerun, usualTarget, type RerunPreset } from './rerun-store';

const asAsked = 'as-asked';

export default function RerunDialog({ session, turn, ...preset }: RerunPreset) {
  const deployments = useDeployments();
  const usual = usualTarget(turn) ?? deployments[0];
  const another = deployments.find(({ id, demo }) => id !== usual?.id && demo === usual?.demo);
  const [firstId, setFirstId] = useState(usual?.id ?? '');
  const [secondId, setSecondId] = useState((preset.twoDeployments && another?.id) || '');
  const [wholeSession, setWholeSession] = useState(preset.wholeSession ?? false);
  const [times, setTimes] = useState(String(preset.repeats ?? 1));
  const [language, setLanguage] = useState(asAsked);
  /** Null until they are touched: each turn then keeps its own. */
  const [draft, setDraft] = useState<OverridesDraft | null>(null);

  const targets = [...new Set([firstId, secondId])].flatMap(
    (wanted) => deployments.find(({ id }) => id === wanted) ?? [],
  );
  const route = targets.some((target) => target.route === 'direct') ? 'direct' : 'backend';
  const repeats = wholeSession ? 1 : Number(times);
  const repeatsFit = Number.isInteger(repeats) && repeats >= 1 && repeats <= mostRepeats;
  const askable = session.turns.filter(({ question }) => question).length;
  const questions = wholeSession ? askable : repeats;
  const typed = draft && route === 'direct' ? readOverrides(draft) : null;
  const valid = repeatsFit && Object.keys(typed?.errors ?? {}).length === 0;

  function send() {
    const changes = {
      ...(language !== asAsked && { language: language || null }),
      ...(typed && { overrides: typed.overrides }),
    };
    return startRerun({ session, turn }, targets, { wholeSession, repeats, changes });
  }
  // It stays open, with its choices, if consent is refused.
  const { run, busy, problem } = useAction(send, (sent) => sent && planRerun(null));

  const names = deployments.map(({ id, name }) => [id, name] as const);
  return (
    <Dialog
      title={t('Re-run')}
      onClose={() => planRerun(null)}
      onSubmit={() => run()}
      actions={
        <>
          <Button onClick={() => planRerun(null)}>{t('Cancel')}</Button>
          <Button type="submit" variant="primary" disabled={!valid} aria-busy={busy}>
            {repeatsFit && questions > 1
              ? t('Send {count, plural, one {# question} other {# questions}}', {
                  count: questions,
                })
              : t('Send')}
          </Button>
        </>
      }
    >
      <p className="truncate" dir="auto">
        {wholeSession ? session.title : turn.question?.text}
      </p>
      <div className="rerun-fields">
        <Field label={t('Deployment')}>
          <Select value={firstId} options={names} onChange={setFirstId} />
        </Field>
        <Field label={t('At the same time')}>
          <Select
            value={secondId === firstId ? '' : secondId}
            options={[['', t('No other')], ...names.filter(([id]) => id !== firstId)]}
            onChange={setSecondId}
          />
        </Field>
        <Field label={t('Language')}>
          <Select
            value={language}
            options={[[asAsked, t('As asked')], ...languageOptions(t('None (streams in English)'))]}
            onChange={setLanguage}
          />
        </Field>
        <Field
          label={t('Times')}
          hint={t('Repeats show how stable the sources are.')}
          error={
            repeatsFit
              ? undefined
              : t('Give a whole number from 1 to {mostRepeats}.', { mostRepeats })
          }
        >
          <input
            inputMode="numeric"
            disabled={wholeSession}
            value={wholeSession ? 1 : times}
            onChange={({ target }) => setTimes(target.value)}
          />
        </Field>
      </div>
      {askable > 1 && (
        <Checkbox checked={wholeSession} onChange={setWholeSession}>
          {t('All {askable} turns, each with its original history', { askable })}
        </Checkbox>
      )}
      <details>
        <summary>{t('Overrides')}</summary>
        <div className="stack">
          <OverridesForm
            route={route}
            withHints={targets.some(({ has }) => has.idleOverrides)}
            draft={draft ?? draftOf(turn.question?.overrides ?? {})}
            onChange={setDraft}
          />
        </div>
      </details>
      {repeatsFit &&
        questions > 1 &&
        targets.map(
          (target) =>
            !target.demo && <Estimate key={target.id} target={target} questions={questions} />,
        )}
      {problem && <ProblemBanner problem={problem} />}
    </Dialog>
  );
}

function Estimate({ target, questions }: { target: DeploymentEntry; questions: number }) {
  const batch = { deploymentId: target.id, questions };
  const { value } = useCall('reruns.estimate', batch);
  if (!value?.rate) return null;
  const minutes = Math.ceil(value.waitMs / 60_000);
  return (
    <p className="muted" role="status">
      {t('{name} is asked one question at a time, and at most {rate} in 15 minutes.', {
        name: target.name,
        rate: value.rate,
      })}{' '}
      <strong>
        {minutes > 0
          ? t('These need about {count, plural, one {# minute} other {# minutes}} of waiting.', {
              count: minutes,
            })
          : t('These need no waiting.')}
      </strong>
    </p>
  );
}
