import { useState } from 'react';
import { mostSuiteQuestions, type Selection } from '#contract/sweep';
import { call } from '../../../bridge';
import { showScreen } from '../../../navigation/navigation';
import { Field } from '../../../ui/field';
import { FormDialog } from '../../../ui/form-dialog';
import { t } from '../../../ui/labels';
import { notify } from '../../../ui/notices-store';

interface SuiteDialogProps {
  deploymentId: string;
  selection: Selection;
  onClose: () => void;
}

export function SuiteDialog({ onClose, ...selected }: SuiteDialogProps) {
  const [name, setName] = useState(t('Most asked'));
  const [most, setMost] = useState('20');
  async function make() {
    const count = await call('sweep.makeSuite', { ...selected, name, most: Number(most) });
    notify(
      t('{count, plural, one {# question is} other {# questions are}} in “{name}”.', {
        count,
        name,
      }),
      {
        action: { label: t('Open Suites'), run: () => showScreen('suites') },
      },
    );
  }
  return (
    <FormDialog
      title={t('Make a suite')}
      action={t('Add the questions')}
      onSubmit={make}
      onClose={onClose}
    >
      <p className="muted">
        {t(
          'The most asked of the listed questions are added, each once. They stay known as citizens’ questions, and are kept until you remove them.',
        )}
      </p>
      <Field label={t('Suite')} hint={t('It is made if there is none of this name.')}>
        <input
          required
          maxLength={200}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
      <Field label={t('At most this many questions')}>
        <input
          required
          type="number"
          min={1}
          max={mostSuiteQuestions}
          value={most}
          onChange={({ target }) => setMost(target.value)}
        />
      </Field>
    </FormDialog>
  );
}
