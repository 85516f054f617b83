import { Plus, X } from 'lucide-react';
import type { Check } from '#contract/suite';
import { languageOptions } from '../../question/language-options';
import { Button } from '../../ui/button';
import { t } from '../../ui/labels';
import { Select } from '../../ui/select';

/** Each kind's name, and the check that choosing it begins with. */
const kinds: { [Kind in Check['kind']]: [string, Extract<Check, { kind: Kind }>] } = {
  completes: [t('Completes'), { kind: 'completes' }],
  'no-fault': [t('Has no fault'), { kind: 'no-fault' }],
  cites: [t('Cites the source'), { kind: 'cites', source: '' }],
  contains: [t('Contains the phrase'), { kind: 'contains', phrase: '' }],
  avoids: [t('Avoids the phrase'), { kind: 'avoids', phrase: '' }],
  'min-confidence': [t('Confidence at least'), { kind: 'min-confidence', confidence: 0.5 }],
  language: [t('Is in the language'), { kind: 'language', language: 'EN' }],
  'first-text': [t('First text within (seconds)'), { kind: 'first-text', seconds: 5 }],
  abstains: [t('Abstains'), { kind: 'abstains' }],
  answers: [t('Answers from a source'), { kind: 'answers' }],
  'reference-figures': [t('Has the reference answer’s figures'), { kind: 'reference-figures' }],
  'supported-figures': [t('Has its figures from its sources'), { kind: 'supported-figures' }],
};

const kindOptions = Object.values(kinds).map(([name, { kind }]) => [kind, name] as const);

/** A check with an id of its own, so that its fields stay with it when another is removed. */
export interface CheckRow {
  id: string;
  check: Check;
}

export const rowOf = (check: Check): CheckRow => ({ id: crypto.randomUUID(), check });

export function CheckEditor(props: { rows: CheckRow[]; onChange: (rows: CheckRow[]) => void }) {
  const { rows, onChange } = props;
  const anyProposed = rows.some(({ check }) => check.proposed);
  return (
    <fieldset className="check-editor">
      <legend>{t('Checks')}</legend>
      {rows.map(({ id, check }, index) => {
        const replace = (next: Check) => onChange(rows.with(index, { id, check: next }));
        return (
          <div
            key={id}
            className="row"
            role="group"
            aria-label={t('Check {index}', { index: index + 1 })}
          >
            <Select
              aria-label={t('Kind')}
              options={kindOptions}
              value={check.kind}
              onChange={(kind) => replace(kinds[kind][1])}
            />
            <CheckValue key={check.kind} check={check} onChange={replace} />
            {anyProposed && (
              <small className="muted" data-proposed={Boolean(check.proposed)}>
                {t('Proposed')}
              </small>
            )}
            <Button
              variant="quiet"
              aria-label={t('Remove check')}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            >
              <X aria-hidden />
            </Button>
          </div>
        );
      })}
      <div>
        <Button onClick={() => onChange([...rows, rowOf(kinds.contains[1])])}>
          <Plus aria-hidden /> {t('Add check')}
        </Button>
      </div>
    </fieldset>
  );
}

/** An edited check is made anew: it is then the operator's, and no longer a proposal. */
function CheckValue({ check, onChange }: { check: Check; onChange: (check: Check) => void }) {
  const shared = { className: 'grow', required: true, 'aria-label': kinds[check.kind][0] };
  const textField = (value: string, edited: (text: string) => Check) => (
    <input
      {...shared}
      dir="auto"
      maxLength={1000}
      value={value}
      onChange={({ target }) => onChange(edited(target.value))}
    />
  );
  const numberField = (value: number, max: number, edited: (number: number) => Check) => (
    <input
      {...shared}
      type="number"
      step="any"
      min={0}
      max={max}
      defaultValue={value}
      onChange={({ target }) => onChange(edited(target.valueAsNumber))}
    />
  );

  switch (check.kind) {
    case 'cites':
      return textField(check.source, (source) => ({ kind: check.kind, source }));
    case 'contains':
    case 'avoids':
      return textField(check.phrase, (phrase) => ({ kind: check.kind, phrase }));
    case 'min-confidence':
      return numberField(check.confidence, 1, (confidence) => ({ kind: check.kind, confidence }));
    case 'first-text':
      return numberField(check.seconds, Infinity, (seconds) => ({ kind: check.kind, seconds }));
    case 'language':
      return (
        <Select
          {...shared}
          options={languageOptions('', check.language).slice(1)}
          value={check.language}
          onChange={(language) => onChange({ kind: check.kind, language })}
        />
      );
    default:
      return <span className="grow" />;
  }
}
