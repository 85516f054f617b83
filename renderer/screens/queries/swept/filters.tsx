import { X } from 'lucide-react';
import { languageName } from '#contract/languages';
import type { Slice, SweepSummary } from '#contract/sweep';
import { word } from '#contract/word';
import { useSweep, type Focus } from '../../../sweep/sweep-store';
import { Button } from '../../../ui/button';
import { t } from '../../../ui/labels';
import { Select } from '../../../ui/select';

type Name = 'text' | 'verdict' | 'language' | 'category' | 'rating';
type Option = [value: string, label: string];

const mostOptions = 100;

const verdicts: Option[] = [
  ['', t('Any verdict')],
  ['good', t('No problem')],
  ['problem', t('With a problem')],
  ['fault', t('With a fault')],
];

const ratings: Option[] = [
  ['', t('Any rating')],
  ['low', t('Rated 1 or 2')],
  ['high', t('Rated 4 or 5')],
  ['any', t('Rated')],
  ['none', t('Not rated')],
];

/** A blank value takes the filter away. */
const setFilter = (name: Name, value: string) =>
  useSweep.setState(({ filters }) => ({
    filters: Object.fromEntries(
      Object.entries({ ...filters, [name]: value }).filter(([, each]) => each !== ''),
    ),
  }));

const optionsOf = (slices: Slice[], nameOf = (key: string) => key) =>
  slices.slice(0, mostOptions).flatMap(({ key }): Option[] => (key ? [[key, nameOf(key)]] : []));

export function Filters({ summary, focus }: { summary: SweepSummary; focus: Focus | null }) {
  const filters = useSweep((sweep) => sweep.filters);
  const chooser = (name: Name, label: string, options: Option[]) => (
    <Select
      variant="pill"
      aria-label={label}
      data-active={Boolean(filters[name])}
      value={filters[name] ?? ''}
      options={options}
      onChange={(value) => setFilter(name, value)}
    />
  );
  const languages = optionsOf(summary.languages, (code) => word(languageName(code)));
  const prompt = t('Words, a query id, a name or an e-mail address');
  return (
    <div className="swept-filters" role="search" aria-label={t('Swept answers')}>
      <div className="swept-search">
        <input
          key={focus?.label}
          type="search"
          dir="auto"
          maxLength={500}
          aria-label={prompt}
          placeholder={prompt}
          defaultValue={filters.text}
          // On Enter, since the deployment's accounts are searched too.
          onKeyDown={({ key, currentTarget }) =>
            key === 'Enter' && setFilter('text', currentTarget.value.trim())
          }
          onChange={({ target }) => target.value === '' && setFilter('text', '')}
        />
        {focus && (
          <Button
            variant="pill"
            className="button swept-focus"
            aria-label={t('Stop showing only: {label}', { label: focus.label })}
            onClick={() => useSweep.setState({ focus: null })}
          >
            <bdi className="truncate">{focus.label}</bdi> <X aria-hidden />
          </Button>
        )}
      </div>
      <div className="swept-choosers">
        {chooser('verdict', t('Verdict'), verdicts)}
        {chooser('language', t('Language'), [['', t('Any language')], ...languages])}
        {chooser('category', t('Category'), [
          ['', t('Any category')],
          ...optionsOf(summary.categories),
        ])}
        {chooser('rating', t('Rating'), ratings)}
      </div>
    </div>
  );
}
