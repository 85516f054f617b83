import { useState } from 'react';
import { ownerNames } from '#contract/finding';
import { dayAndMonth, wholeNumber } from '#contract/format';
import { midnight, type ProblemTally, type SweepSummary } from '#contract/sweep';
import { describeChange, describeOnset } from '#contract/sweep-wording';
import { word } from '#contract/word';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { t } from '../../../ui/labels';
import { FigureLink } from './figure-link';

/** Those that began or jumped show whatever their rank. */
const problemsAtFirst = 4;

/** The first sighting, unless it is the period's first day or the one that the badge names. */
function notableFirst({ firstSeen, onset }: ProblemTally, since: number): number | null {
  const told = [midnight(since, 0), onset?.day];
  return firstSeen === null || told.includes(midnight(firstSeen, 0)) ? null : firstSeen;
}

export function Problems(props: { deploymentId: string; summary: SweepSummary }) {
  const { deploymentId } = props;
  const { kinds, period, isWhole } = props.summary;
  const [showsAll, setShowsAll] = useState(false);
  const shown = kinds.filter(({ onset }, rank) => showsAll || rank < problemsAtFirst || onset);
  const count = kinds.length - shown.length;
  return (
    <div>
      <table className="table figures">
        <caption className="eyebrow">{t('By problem')}</caption>
        <thead>
          <tr>
            <th scope="col">{t('Problem, and who acts')}</th>
            <th scope="col">{t('Answers')}</th>
            <th scope="col" title={t('Of its share of answers, against the period before')}>
              {t('Change')}
            </th>
          </tr>
        </thead>
        <tbody>
          {shown.map((kind) => {
            const { code, count, change } = kind;
            const firstSeen = isWhole ? notableFirst(kind, period.since) : null;
            const [onset, owner] = [describeOnset(kind, dayAndMonth), word(ownerNames[kind.owner])];
            return (
              <tr key={code}>
                <th scope="row">
                  <FigureLink
                    focus={{ deploymentId, label: word(kind.label), selection: { problem: code } }}
                  />{' '}
                  {onset && (
                    <Badge tone="fault" icon={null}>
                      {word(onset)}
                    </Badge>
                  )}
                  <p className="muted">
                    {firstSeen === null
                      ? owner
                      : t('{owner} · first seen {day}', { owner, day: dayAndMonth(firstSeen) })}
                  </p>
                </th>
                <td>{wholeNumber(count)}</td>
                <td>{describeChange(change)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {count > 0 && (
        <Button variant="link" onClick={() => setShowsAll(true)}>
          {t('{count, plural, one {# more problem} other {# more problems}}', { count })}
        </Button>
      )}
    </div>
  );
}
