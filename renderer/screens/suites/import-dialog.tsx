import { useState } from 'react';
import type { ImportChoice, ImportChoices, ImportPreview } from '#contract/suite-import';
import { describeCheck } from '#contract/suite-wording';
import { word } from '#contract/word';
import { call } from '../../bridge';
import { useCall } from '../../loading/use-call';
import { openSuite } from '../../suites/suites-store';
import { Banner, ProblemBanner } from '../../ui/banner';
import { Loading } from '../../ui/empty-state';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { rich, t } from '../../ui/labels';
import { Select } from '../../ui/select';

const choiceLabels: Record<ImportChoice['of'], string> = {
  sheet: t('Sheet'),
  question: t('Column with the question'),
  language: t('Column with the language'),
  category: t('Column with the category'),
  must_cite: t('Column with the sources'),
  must_contain: t('Column with the required phrases'),
  must_not_contain: t('Column with the forbidden phrases'),
  min_confidence: t('Column with the least confidence'),
  reference_answer: t('Column with the reference answer'),
};

/** Shows what was read from a file, and asks where it could be read in more than one way. */
export function ImportDialog({ file, onClose }: { file: string; onClose: () => void }) {
  const [choices, setChoices] = useState<ImportChoices>({});
  const { value: preview, problem, loading } = useCall('suites.preview', { file, choices });
  // They stay on offer when a choice leads to a problem, so that it can be taken back.
  const [offered, setOffered] = useState<ImportChoice[]>([]);
  if (preview && preview.choices !== offered) setOffered(preview.choices);
  const count = preview?.questionCount ?? 0;

  return (
    <FormDialog
      wide
      title={preview ? t('Import “{name}”', { name: preview.name }) : t('Import a suite')}
      action={
        count > 0
          ? t('Import {count, plural, one {# question} other {# questions}}', { count })
          : t('Import')
      }
      disabled={loading || count === 0}
      onSubmit={() => call('suites.import', { file, choices }).then(openSuite)}
      onClose={onClose}
    >
      {offered.length > 0 && (
        <div className="suite-columns">
          {offered.map(({ of, options, chosen, required }) => (
            <Field key={of} label={choiceLabels[of]}>
              <Select
                options={[
                  ...(required && chosen
                    ? []
                    : [['', required ? t('Choose…') : t('None')] as const]),
                  ...options.map(
                    ({ value, name }) =>
                      [value, of === 'sheet' ? name : `${value}: ${name}`] as const,
                  ),
                ]}
                value={choices[of] ?? chosen ?? ''}
                onChange={(value) => setChoices({ ...(of !== 'sheet' && choices), [of]: value })}
              />
            </Field>
          ))}
        </div>
      )}
      {problem && <ProblemBanner problem={problem} />}
      {loading && !preview && <Loading>{t('Reading the file')}</Loading>}
      {preview && <Preview {...preview} />}
    </FormDialog>
  );
}

function Preview({ questionCount, firstQuestions, notes }: ImportPreview) {
  if (questionCount === 0) {
    return <p role="status">{t('The file can be read in more than one way. Choose above.')}</p>;
  }
  const unshown = questionCount - firstQuestions.length;
  return (
    <>
      {notes.length > 0 && (
        <Banner tone="accent" role="status">
          {notes.map(word).join(' ')}
        </Banner>
      )}
      <ol className="import-preview" aria-label={t('Questions that were read')} tabIndex={0}>
        {firstQuestions.map(({ question, checks, referenceAnswer }, index) => (
          <li key={index}>
            <p dir="auto">{question.text}</p>
            <p className="muted">
              {[question.language, question.category, ...checks.map(describeCheck)]
                .filter(Boolean)
                .join(' · ')}
            </p>
            {referenceAnswer && (
              <p className="muted truncate">
                {rich('Reference answer: {name}', { name: <bdi>{referenceAnswer}</bdi> })}
              </p>
            )}
          </li>
        ))}
      </ol>
      {unshown > 0 && (
        <p className="muted">
          {t('And {count, plural, one {# more question} other {# more questions}}.', {
            count: unshown,
          })}
        </p>
      )}
    </>
  );
}
