import { Search } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { t } from '../../ui/labels';
import { search, useQueries } from './queries-store';
import { blankForm, readForm, type FormErrors, type SearchForm } from './search-form';

/** It searches on Enter, not on each letter: every search is a scan of the deployment's database. */
export function SearchFields() {
  const form = useQueries((state) => state.form);
  const [errors, setErrors] = useState<FormErrors>({});

  function submit(submitted: SearchForm) {
    const { filter, errors } = readForm(submitted);
    setErrors(errors);
    if (filter) search(submitted, filter);
  }

  const field = (name: keyof SearchForm, label: string, input: ComponentProps<'input'>) => (
    <Field label={label} error={errors[name]}>
      <input
        {...input}
        value={form[name]}
        // An id names one query, whatever the other fields say.
        disabled={name !== 'id' && form.id.trim() !== ''}
        onChange={({ target }) => useQueries.setState({ form: { ...form, [name]: target.value } })}
      />
    </Field>
  );

  return (
    <form
      role="search"
      aria-label={t('Stored queries')}
      className="query-fields"
      onSubmit={(event) => {
        event.preventDefault();
        submit(form);
      }}
    >
      {field('text', t('Text'), {
        dir: 'auto',
        placeholder: t('Words, a query id, a name or an e-mail address'),
        autoFocus: useQueries.getState().lastId === null,
      })}
      {field('id', t('Query id'), {})}
      {field('userId', t('User id'), {})}
      {field('since', t('From'), { type: 'date' })}
      {field('until', t('To'), { type: 'date' })}
      {field('minConfidence', t('Lowest confidence'), { inputMode: 'decimal', placeholder: '0' })}
      {field('maxConfidence', t('Highest confidence'), { inputMode: 'decimal', placeholder: '1' })}
      <div className="row">
        <Button type="submit" variant="primary">
          <Search aria-hidden /> {t('Search')}
        </Button>
        <Button onClick={() => submit(blankForm)}>{t('Clear')}</Button>
      </div>
    </form>
  );
}
