import { useState } from 'react';
import { limits } from '#contract/limits';
import type { Question } from '#contract/question';
import { basicChecks, type SuiteQuestion } from '#contract/suite';
import { languageOptions } from '../../question/language-options';
import { call } from '../../bridge';
import { Banner } from '../../ui/banner';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { CheckEditor, rowOf } from './check-editor';
import { FormDialog } from '../../ui/form-dialog';
import { t } from '../../ui/labels';

interface QuestionDialogProps {
  suiteId: string;
  /** Undefined for a new one. */
  held?: SuiteQuestion;
  onClose: () => void;
}

const blank: Pick<Question, 'text' | 'language' | 'category' | 'history'> = {
  text: '',
  language: null,
  category: null,
  history: [],
};

export function QuestionDialog({ suiteId, held, onClose }: QuestionDialogProps) {
  const before = held?.question ?? blank;
  const [{ text, language, category }, setWording] = useState(before);
  const [rows, setRows] = useState(() => (held?.checks ?? basicChecks).map(rowOf));
  const [referenceAnswer, setReferenceAnswer] = useState(held?.referenceAnswer ?? '');
  const question = { ...before, text, language, category };
  const reworded =
    text !== before.text || language !== before.language || category !== before.category;

  function save() {
    const checked = { question, referenceAnswer, checks: rows.map(({ check }) => check) };
    return held
      ? call('suites.editQuestion', { ...checked, key: held.key })
      : call('suites.addQuestion', { ...checked, suiteId });
  }

  return (
    <FormDialog
      wide
      title={held ? t('Edit question') : t('Add question')}
      action={t('Save')}
      onSubmit={save}
      onClose={onClose}
    >
      <Field
        label={t('Question')}
        hint={
          before.history.length > 0 &&
          t(
            'It is sent after {count, plural, one {# earlier message} other {# earlier messages}}.',
            { count: before.history.length },
          )
        }
      >
        <textarea
          required
          dir="auto"
          maxLength={limits.questionCharacters}
          value={text}
          onChange={({ target }) => setWording({ ...question, text: target.value })}
        />
      </Field>
      <div className="suite-columns">
        <Field label={t('Language')}>
          <Select
            options={languageOptions(t('None (streams in English)'), language)}
            value={language ?? ''}
            onChange={(code) => setWording({ ...question, language: code || null })}
          />
        </Field>
        <Field label={t('Category')}>
          <input
            dir="auto"
            value={category ?? ''}
            onChange={({ target }) => setWording({ ...question, category: target.value || null })}
          />
        </Field>
      </div>
      {held && reworded && (
        <Banner tone="warning" role="status">
          {t('A changed question loses its baseline, and is taken out of earlier runs.')}
        </Banner>
      )}
      <Field
        label={t('Reference answer')}
        hint={t('What a good answer says. It can be left empty.')}
      >
        <textarea
          dir="auto"
          value={referenceAnswer}
          onChange={({ target }) => setReferenceAnswer(target.value)}
        />
      </Field>
      <CheckEditor rows={rows} onChange={setRows} />
    </FormDialog>
  );
}
