import type { Gate } from '#contract/suite-run';
import { Checkbox, Field } from '../../ui/field';
import { t } from '../../ui/labels';

interface GateFieldsProps {
  gate: Gate;
  hasReferenceAnswers: boolean;
  onChange: (gate: Gate) => void;
}

/** What a run must show in order to pass. */
export const GateFields = ({ gate, hasReferenceAnswers, onChange }: GateFieldsProps) => (
  <>
    <Field label={t('Questions that must pass (%)')}>
      <input
        type="number"
        min={0}
        max={100}
        step="any"
        placeholder="100"
        onChange={({ target }) =>
          onChange({ ...gate, minPass: target.value ? Number(`${target.valueAsNumber}e-2`) : 1 })
        }
      />
    </Field>
    <Checkbox
      checked={gate.requireAnswer}
      onChange={(requireAnswer) => onChange({ ...gate, requireAnswer })}
    >
      {t('Fail an abstention, a refusal or an answer with no sources')}
    </Checkbox>
    {hasReferenceAnswers && (
      <Checkbox
        checked={gate.requireFigures}
        onChange={(requireFigures) => onChange({ ...gate, requireFigures })}
      >
        {t('Fail an answer that lacks a figure of its reference answer')}
      </Checkbox>
    )}
  </>
);
