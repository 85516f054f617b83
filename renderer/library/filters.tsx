import { ListFilter } from 'lucide-react';
import type { Words } from '#contract/phrase';
import { outcomeLabels } from '#contract/turn';
import { word } from '#contract/word';
import { CaseFilterFields } from '../cases/case-filter-fields';
import { languageOptions } from '../question/language-options';
import { useDeployments } from '../deployments/deployments-store';
import { useCall } from '../loading/use-call';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { Popover } from '../ui/popover';
import { Select } from '../ui/select';
import { noFilters, useLibrary } from './library-store';

const anyOf = <Code extends string>(names: Record<Code, Words>) => [
  ['', t('Any')] as const,
  ...(Object.keys(names) as Code[]).map((code) => [code, word(names[code])] as const),
];

export function Filters() {
  const filters = useLibrary((state) => state.filters);
  const deployments = useDeployments();
  const { value: findingNames = {} } = useCall('app.findingNames');
  const change = (part: Partial<typeof filters>) =>
    useLibrary.setState({ filters: { ...filters, ...part } });
  const used = Object.values(filters).filter(Boolean).length;

  return (
    <Popover
      label={t('Filters')}
      trigger={
        <Button
          variant="quiet"
          aria-label={used > 0 ? t('Filters ({used})', { used }) : t('Filters')}
          data-active={used > 0}
        >
          <ListFilter aria-hidden />
          {used > 0 && used}
        </Button>
      }
    >
      <div className="library-filters">
        <Field label={t('Deployment')}>
          <Select
            options={[['', t('Any')], ...deployments.map(({ id, name }) => [id, name] as const)]}
            value={filters.deploymentId}
            onChange={(deploymentId) => change({ deploymentId })}
          />
        </Field>
        <Field label={t('Language')}>
          <Select
            options={languageOptions(t('Any'))}
            value={filters.language}
            onChange={(language) => change({ language })}
          />
        </Field>
        <Field label={t('Outcome')}>
          <Select
            options={anyOf(outcomeLabels)}
            value={filters.outcome}
            onChange={(outcome) => change({ outcome })}
          />
        </Field>
        <Field label={t('Finding')}>
          <Select
            options={anyOf(findingNames)}
            value={filters.finding}
            onChange={(finding) => change({ finding })}
          />
        </Field>
        <Field label={t('From')}>
          <input
            type="date"
            value={filters.firstDay}
            onChange={({ target }) => change({ firstDay: target.value })}
          />
        </Field>
        <Field label={t('To')}>
          <input
            type="date"
            value={filters.lastDay}
            onChange={({ target }) => change({ lastDay: target.value })}
          />
        </Field>
        <CaseFilterFields filter={filters} onChange={change} />
      </div>
      <Button disabled={used === 0} onClick={() => change(noFilters)}>
        {t('Clear filters')}
      </Button>
    </Popover>
  );
}
