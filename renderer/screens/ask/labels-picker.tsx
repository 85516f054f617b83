import { ChevronDown } from 'lucide-react';
import { useId } from 'react';
import { categoriesOf } from '#contract/question';
import { word } from '#contract/word';
import { Button } from '../../ui/button';
import { Loading } from '../../ui/empty-state';
import { Checkbox, Field } from '../../ui/field';
import { Popover } from '../../ui/popover';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { useDraft } from '../../ask/ask-store';
import { t } from '../../ui/labels';

export function LabelsPicker({ deploymentId }: { deploymentId: string }) {
  const category = useDraft((draft) => draft.category);
  const more = useDraft(
    (draft) => draft.serviceLabels.length + categoriesOf(draft).slice(1).length,
  );
  return (
    <Popover
      label={t('Category and services')}
      trigger={
        <Button variant="pill" data-active={category !== null || more > 0}>
          <span className="truncate">{category ?? t('Any category')}</span>
          {more > 0 && `+${more}`}
          <ChevronDown aria-hidden />
        </Button>
      }
    >
      <LabelsForm deploymentId={deploymentId} />
    </Popover>
  );
}

function LabelsForm({ deploymentId }: { deploymentId: string }) {
  const { category, allCategories, serviceLabels } = useDraft();
  const others = categoriesOf({ category, allCategories }).slice(1);
  const hintId = useId();
  const { value: categories = [], problem, loading } = useCall('turns.categories', deploymentId);
  const setCategory = (name: string) =>
    useDraft.setState({ category: name || null, allCategories: undefined, serviceLabels: [] });
  const names = new Set([...categories.map(({ name }) => name), ...(category ? [category] : [])]);
  const offered = categories.find(({ name }) => name === category)?.services ?? [];

  return (
    <div className="stack labels-form" aria-describedby={hintId}>
      {problem ? (
        <Field
          label={t('Category')}
          hint={t('The list could not be fetched, so type its English name. {message}', {
            message: word(problem.message),
          })}
        >
          <input value={category ?? ''} onChange={({ target }) => setCategory(target.value)} />
        </Field>
      ) : (
        <Field label={t('Category')}>
          <Select
            value={category ?? ''}
            onChange={setCategory}
            options={[
              ['', t('Any category')],
              ...Array.from(names, (name) => [name, name] as const),
            ]}
          />
        </Field>
      )}
      {others.length > 0 && (
        <p>
          {t('The pasted command also sends {others}. Choosing a category drops those.', {
            others: others.join(', '),
          })}
        </p>
      )}
      {loading && <Loading>{t('Fetching the categories…')}</Loading>}
      {Array.from(new Set([...offered, ...serviceLabels]), (service) => (
        <Checkbox
          key={service}
          checked={serviceLabels.includes(service)}
          onChange={(checked) =>
            useDraft.setState({
              serviceLabels: checked
                ? [...serviceLabels, service]
                : serviceLabels.filter((label) => label !== service),
            })
          }
        >
          {service}
        </Checkbox>
      ))}
      <p id={hintId} className="muted">
        {t('Only documents with these labels are searched.')}
      </p>
    </div>
  );
}
