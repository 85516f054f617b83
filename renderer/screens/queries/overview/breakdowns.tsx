import { useState } from 'react';
import { percentage, wholeNumber } from '#contract/format';
import { languageName } from '#contract/languages';
import type { Selection, Slice, SweepSummary } from '#contract/sweep';
import { word } from '#contract/word';
import { Button } from '../../../ui/button';
import { t } from '../../../ui/labels';
import { FigureLink } from './figure-link';

const rowsAtOnce = 15;

interface BreakdownProps {
  deploymentId: string;
  title: string;
  slices: Slice[];
  nameOf: (name: string | null) => string;
  selectionOf: (key: string | null) => Selection;
}

function Breakdown({ deploymentId, title, slices, nameOf, selectionOf }: BreakdownProps) {
  const [shown, setShown] = useState(rowsAtOnce);
  if (slices.length === 0) return null;
  return (
    <details>
      <summary className="eyebrow">{title}</summary>
      <table className="table figures" aria-label={title}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('Answers')}</th>
            <th scope="col">{t('With a problem')}</th>
          </tr>
        </thead>
        <tbody>
          {slices.slice(0, shown).map(({ key, name, answers, withProblem }) => (
            <tr key={key}>
              <th scope="row">
                <FigureLink
                  focus={{ deploymentId, label: nameOf(name), selection: selectionOf(key) }}
                />
              </th>
              <td>{wholeNumber(answers)}</td>
              <td>{percentage(withProblem / answers)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {slices.length > shown && (
        <Button variant="link" onClick={() => setShown(shown * 4)}>
          {t('Show more')}
        </Button>
      )}
    </details>
  );
}

export const Breakdowns = (props: { deploymentId: string; summary: SweepSummary }) => (
  <>
    <Breakdown
      deploymentId={props.deploymentId}
      title={t('By language')}
      slices={props.summary.languages}
      nameOf={(code) => (code === null ? t('No language') : word(languageName(code)))}
      selectionOf={(language) => ({ language })}
    />
    <Breakdown
      deploymentId={props.deploymentId}
      title={t('By category')}
      slices={props.summary.categories}
      nameOf={(name) => name ?? t('No category')}
      selectionOf={(category) => ({ category })}
    />
    <Breakdown
      deploymentId={props.deploymentId}
      title={t('By cited document')}
      slices={props.summary.documents}
      nameOf={(name) => name ?? ''}
      selectionOf={(document) => ({ document: document ?? '' })}
    />
  </>
);
