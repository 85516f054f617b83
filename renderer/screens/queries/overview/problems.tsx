import { useState } from 'react';
import { ownerNames } from '#contract/finding';
import { date, wholeNumber } from '#contract/format';
import type { ProblemTally } from '#contract/sweep';
import { describeChange, describeOnset } from '#contract/sweep-wording';
import { word } from '#contract/word';
import { Badge } from '../../../ui/badge';
import { Button } from '../../../ui/button';
import { t } from '../../../ui/labels';
import { FigureLink } from './figure-link';

/** Those that began or jumped show whatever their rank. */
const problemsAtFirst = 4;

export function Problems({ deploymentId, kinds }: { deploymentId: string; kinds: ProblemTally[] }) {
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
            const { code, count, change, firstSeen } = kind;
            const [onset, owner] = [describeOnset(kind), word(ownerNames[kind.owner])];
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
                      : t('{owner} · first seen {day}', { owner, day: date(firstSeen) })}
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
