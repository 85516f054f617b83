import { causeNames } from '#contract/cause';
import { ownerNames } from '#contract/finding';
import type { Words } from '#contract/phrase';
import { word } from '#contract/word';
import { Field } from '../ui/field';
import { t } from '../ui/labels';
import { Select } from '../ui/select';
import type { CaseFilter } from './case-filter';

const optionsOf = <Key extends string>(names: Record<Key, Words>, except: Key) => [
  ['', t('Any')] as const,
  ...(Object.keys(names) as Key[])
    .filter((key) => key !== except)
    .map((key) => [key, word(names[key])] as const),
];

interface CaseFilterFieldsProps {
  filter: CaseFilter;
  onChange: (part: Partial<CaseFilter>) => void;
}

export const CaseFilterFields = ({ filter, onChange }: CaseFilterFieldsProps) => (
  <>
    <Field label={t('Case')}>
      <Select
        options={[
          ['', t('With or without')],
          ['any', t('Any case')],
          ['unresolved', t('Open or handed on')],
          ['worth-verifying', t('Worth verifying')],
          ['open', t('Open')],
          ['handed-on', t('Handed on')],
          ['verified', t('Verified')],
          ['closed', t('Closed')],
        ]}
        value={filter.caseState}
        onChange={(caseState) => onChange({ caseState })}
      />
    </Field>
    <Field label={t('Cause')}>
      <Select
        options={optionsOf(causeNames, 'already-right')}
        value={filter.cause}
        onChange={(cause) => onChange({ cause })}
      />
    </Field>
    <Field label={t('Who acts')}>
      <Select
        options={optionsOf(ownerNames, 'network')}
        value={filter.owner}
        onChange={(owner) => onChange({ owner })}
      />
    </Field>
  </>
);
