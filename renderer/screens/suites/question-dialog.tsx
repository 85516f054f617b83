import { useState } from 'react';
import { limits } from '#contract/limits';
import type { Question } from '#contract/question';
import { basicChecks, type SuiteQuestion } from '#contract/suite';
import { counted } from '#contract/wording';
import { languageOptions } from '../../question/language-options';
import { call } from '../../bridge';
import { Banner } from '../../ui/banner';
import { Field } from '../../ui/field';
import { Select } from '../../ui/select';
import { CheckEditor, rowOf } from './check-editor';
import { FormDialog } from '../../ui/form-dialog';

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
      title={held ? 'Edit question' : 'Add question'}
      action="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <Field
        label="Question"
        hint={
          before.history.length > 0 &&
          `It is sent after ${counted(before.history.length, 'earlier message')}.`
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
        <Field label="Language">
          <Select
            options={languageOptions('None (streams in English)', language)}
            value={language ?? ''}
            onChange={(code) => setWording({ ...question, language: code || null })}
          />
        </Field>
        <Field label="Category">
          <input
            dir="auto"
            value={category ?? ''}
            onChange={({ target }) => setWording({ ...question, category: target.value || null })}
          />
        </Field>
      </div>
      {held && reworded && (
        <Banner tone="warning" role="status">
          A changed question loses its baseline, and is taken out of earlier runs.
        </Banner>
      )}
      <Field label="Reference answer" hint="What a good answer says. It can be left empty.">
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
