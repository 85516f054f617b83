import { useState } from 'react';
import type { DeploymentEntry } from '#contract/deployment';
import { mostRepeats } from '#contract/rerun';
import { counted } from '#contract/wording';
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
      title="Re-run"
      onClose={() => planRerun(null)}
      onSubmit={() => run()}
      actions={
        <>
          <Button onClick={() => planRerun(null)}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!valid} aria-busy={busy}>
            {repeatsFit && questions > 1 ? `Send ${counted(questions, 'question')}` : 'Send'}
          </Button>
        </>
      }
    >
      <p className="truncate" dir="auto">
        {wholeSession ? session.title : turn.question?.text}
      </p>
      <div className="rerun-fields">
        <Field label="Deployment">
          <Select value={firstId} options={names} onChange={setFirstId} />
        </Field>
        <Field label="At the same time">
          <Select
            value={secondId === firstId ? '' : secondId}
            options={[['', 'No other'], ...names.filter(([id]) => id !== firstId)]}
            onChange={setSecondId}
          />
        </Field>
        <Field label="Language">
          <Select
            value={language}
            options={[[asAsked, 'As asked'], ...languageOptions('None (streams in English)')]}
            onChange={setLanguage}
          />
        </Field>
        <Field
          label="Times"
          hint="Repeats show how stable the sources are."
          error={repeatsFit ? undefined : `Give a whole number from 1 to ${mostRepeats}.`}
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
          All {askable} turns, each with its original history
        </Checkbox>
      )}
      <details>
        <summary>Overrides</summary>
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
      {target.name} is asked one question at a time, and at most {value.rate} in 15 minutes.{' '}
      <strong>
        {minutes > 0
          ? `These need about ${counted(minutes, 'minute')} of waiting.`
          : 'These need no waiting.'}
      </strong>
    </p>
  );
}
