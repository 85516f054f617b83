import { useState } from 'react';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { call } from '../bridge';
import { showScreen } from '../navigation/navigation';
import { Banner, ProblemBanner } from '../ui/banner';
import { Field } from '../ui/field';
import { notify } from '../ui/notices-store';
import { Select } from '../ui/select';
import { useCall } from '../loading/use-call';
import { FormDialog } from '../ui/form-dialog';
import { t } from '../ui/labels';
import { NameField } from './name-dialog';
import { openSuite, useSuites } from './suites-store';

const newSuite = '';

export default function PinDialog({ turn, onClose }: { turn: SavedTurn; onClose: () => void }) {
  const { value: suites = [], problem, loading } = useCall('suites.list');
  const [chosenId, setChosenId] = useState(useSuites.getState().suiteId);
  const [name, setName] = useState('');
  const suite =
    chosenId === newSuite ? undefined : (suites.find(({ id }) => id === chosenId) ?? suites[0]);

  async function pin() {
    const suiteId = suite?.id ?? (await call('suites.create', name));
    const { checks } = await call('suites.pin', { suiteId, turnId: turn.id });
    openSuite(suiteId);
    notify(
      t('Pinned to “{name}” with {count, plural, one {# check} other {# checks}}', {
        name: suite?.name ?? name,
        count: checks.length,
      }),
      {
        key: 'pinned',
        action: { label: t('Open suite'), run: () => showScreen('suites') },
      },
    );
  }

  if (loading) return null;
  return (
    <FormDialog title={t('Pin to suite')} action={t('Pin')} onSubmit={pin} onClose={onClose}>
      <p className="muted">
        {t(
          'A copy of this answer becomes the question’s baseline, and checks are proposed from it.',
        )}
      </p>
      {turn.verdict.tone !== 'good' && (
        <Banner tone="warning">
          {t('This answer may be a poor baseline. {headline}', {
            headline: word(turn.verdict.headline),
          })}
        </Banner>
      )}
      {problem && <ProblemBanner problem={problem} />}
      {suites.length > 0 && (
        <Field label={t('Suite')}>
          <Select
            options={[
              ...suites.map(({ id, name }) => [id, name] as const),
              [newSuite, t('New suite…')],
            ]}
            value={suite?.id ?? newSuite}
            onChange={setChosenId}
          />
        </Field>
      )}
      {!suite && <NameField name={name} onChange={setName} />}
    </FormDialog>
  );
}
