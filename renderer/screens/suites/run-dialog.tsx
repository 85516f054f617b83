import { useState } from 'react';
import { describeEstimate } from '#contract/batch-wording';
import { mostRepeats, type SuiteListing } from '#contract/suite';
import { gateSchema, type SuiteRun } from '#contract/suite-run';
import { call } from '../../bridge';
import { useCurrentDeployment, useDeployments } from '../../deployments/deployments-store';
import { ProblemRemedy } from '../../deployments/problem-remedy';
import { Banner, ProblemBanner } from '../../ui/banner';
import { Checkbox, Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { FormDialog } from '../../ui/form-dialog';
import { GateFields } from './gate-fields';
import { openRun } from '../../suites/suites-store';
import { t } from '../../ui/labels';

interface RunDialogProps {
  suite: SuiteListing;
  /** The run to go on with. */
  resumed?: SuiteRun;
  onClose: () => void;
}

const repeatOptions = [1, 2, 3, 5, 10, mostRepeats].map(
  (times) => [String(times), times === 1 ? t('Once') : t('{times} times', { times })] as const,
);

export function RunDialog({ suite, resumed, onClose }: RunDialogProps) {
  const deployments = useDeployments();
  const current = useCurrentDeployment() ?? deployments[0];
  const [deploymentId, setDeploymentId] = useState(resumed?.deploymentId ?? current?.id ?? '');
  const [repeats, setRepeats] = useState(1);
  const [rate, setRate] = useState<number>();
  const [gate, setGate] = useState(() => gateSchema.parse({}));
  const [consentFor, setConsentFor] = useState<string>();

  const answers = resumed ? resumed.total - resumed.answered : suite.questionCount * repeats;
  const wish = { suiteId: suite.id, deploymentId, rate };
  const planned = { ...wish, answers };
  const { value: plan, problem, loading } = useCall('suites.plan', planned);
  const consented = consentFor === deploymentId;

  const start = () =>
    resumed
      ? call('suites.resume', { runId: resumed.id, rate, consented })
      : call('suites.start', { ...wish, repeats, gate, consented }).then(openRun);

  return (
    <FormDialog
      title={
        resumed
          ? t('Resume on {deploymentName}', { deploymentName: resumed.deploymentName })
          : t('Run “{name}”', { name: suite.name })
      }
      action={t('Ask {count, plural, one {# question} other {# questions}}', { count: answers })}
      remedy={(failure) => <ProblemRemedy problem={failure} deploymentId={deploymentId} />}
      disabled={loading || !plan || (plan.citizenQuestions > 0 && !consented)}
      onSubmit={start}
      onClose={onClose}
    >
      {!resumed && (
        <div className="suite-columns">
          <Field label={t('Deployment')}>
            <Select
              options={deployments.map(({ id, name }) => [id, name])}
              value={deploymentId}
              onChange={(id) => {
                setDeploymentId(id);
                setRate(undefined);
              }}
            />
          </Field>
          <Field label={t('Ask each question')}>
            <Select
              options={repeatOptions}
              value={String(repeats)}
              onChange={(times) => setRepeats(Number(times))}
            />
          </Field>
        </div>
      )}
      {!resumed && (
        <GateFields
          gate={gate}
          hasReferenceAnswers={suite.hasReferenceAnswers}
          onChange={setGate}
        />
      )}
      {problem && <ProblemBanner problem={problem} />}
      {plan?.rate && (
        <Field
          key={deploymentId}
          label={t('Questions in 15 minutes')}
          hint={t('Questions go one at a time, since citizens share the model.')}
        >
          <input
            type="number"
            min={1}
            max={1_000_000}
            placeholder={String(plan.rate)}
            onChange={({ target }) =>
              setRate(target.value && target.validity.valid ? target.valueAsNumber : undefined)
            }
          />
        </Field>
      )}
      <p role="status">
        {plan ? describeEstimate(plan) : loading && t('Working out the time needed…')}
      </p>
      {plan && plan.citizenQuestions > 0 && (
        <Banner tone="warning">
          <p>
            {t(
              '{count, plural, one {# question} other {# questions}} came from citizens of another deployment, and may hold personal data that this one will store.',
              { count: plan.citizenQuestions },
            )}
          </p>
          <Checkbox
            checked={consented}
            onChange={(agreed) => setConsentFor(agreed ? deploymentId : undefined)}
          >
            {t('Send citizens’ questions')}
          </Checkbox>
        </Banner>
      )}
    </FormDialog>
  );
}
