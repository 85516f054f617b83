import { z } from 'zod';
import { overrideGroups, type Route } from '#contract/question';
import { Banner } from '../ui/banner';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { Select } from '../ui/select';
import { overrideHints } from './override-hints';
import './overrides-form.css';
import { readOverrides, type OverrideName, type OverridesDraft } from './overrides-draft';

interface OverridesFormProps {
  route: Route;
  /** Says which overrides will do nothing. */
  withHints: boolean;
  draft: OverridesDraft;
  onChange: (draft: OverridesDraft) => void;
}

export function OverridesForm({ route, withHints, draft, onChange }: OverridesFormProps) {
  if (route === 'backend') {
    return (
      <Banner tone="neutral">
        {t(
          'Overrides would have no effect on the backend route: the backend builds its own request to ChatQnA and drops them. Use a deployment on the direct route.',
        )}
      </Banner>
    );
  }
  const { errors } = readOverrides(draft);
  const hints = withHints ? overrideHints(draft) : {};
  return Object.entries(overrideGroups).map(([group, fields]) => (
    <fieldset key={group} className="override-group">
      <legend className="eyebrow">{group}</legend>
      {(Object.entries(fields) as [OverrideName, z.ZodType][]).map(([name, schema]) => {
        const value = draft[name] ?? '';
        const change = (typed: string) => onChange({ ...draft, [name]: typed });
        return (
          <Field key={name} label={name} hint={hints[name]} error={errors[name]}>
            {schema instanceof z.ZodEnum ? (
              <Select
                value={value}
                onChange={change}
                options={[
                  ['', t('default')],
                  ...schema.options.map((option) => [String(option), String(option)] as const),
                ]}
              />
            ) : (
              <input
                inputMode="decimal"
                placeholder={t('default')}
                value={value}
                onChange={({ target }) => change(target.value)}
              />
            )}
          </Field>
        );
      })}
    </fieldset>
  ));
}
