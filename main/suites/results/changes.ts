import { definePhrases } from '#contract/phrase';
import { changedFigures } from '../../analysis/comparison/changed-figures';
import { compareSources, namesOf } from '../../analysis/comparison/compare-sources';
import type { Observation } from '../checks/observation';
import { remark, summaries, type Remark } from '../checks/remarks';

const says = definePhrases('change', {
  lost: 'It no longer cites {source}.',
  changedFigure: 'It says {now} where it said {before}.',
  droppedFigure: 'It no longer says {before}.',
});

const mostFigures = 5;

export const lostSource = (source: string) =>
  remark('lost', source, summaries.lost({ source }), says.lost({ source }));

function figureChanges(earlier: Observation, later: Observation): Remark[] {
  if (earlier.outcome !== 'complete') return [];
  const [a, b] = [earlier.language, later.language];
  const languages = a && b && a !== b ? { a, b } : null;
  return changedFigures(earlier.answer, later.answer, languages)
    .flatMap(({ a: before, b: now }) => {
      if (before === null) return [];
      if (now === null) {
        const values = { before };
        return remark(
          'droppedFigure',
          before,
          summaries.droppedFigure(values),
          says.droppedFigure(values),
        );
      }
      const values = { before, now };
      const subject = `${before} ${now}`;
      return remark(
        'changedFigure',
        subject,
        summaries.changedFigure(values),
        says.changedFigure(values),
      );
    })
    .slice(0, mostFigures);
}

/** What an answer has lost or altered since an earlier one, whether or not a check names it. */
export function changesSince(before: Observation | undefined, now: Observation): Remark[] {
  if (!before || now.outcome !== 'complete') return [];
  const rows = before.sources && now.sources && compareSources(before.sources, now.sources);
  return [...namesOf(rows, 'lost').map(lostSource), ...figureChanges(before, now)];
}
