import { date, percentage } from './format';
import { definePhrases, type Words } from './phrase';
import type { Coverage, Period, ProblemTally, SweepSummary, Tally } from './sweep';

const says = definePhrases('sweep-wording', {
  period: '{first} to {last}',
  extent:
    '{answers, plural, one {# answer} other {# answers}} to {citizens, plural, one {# citizen} other {# citizens}}',
  byStaff: '{count, number} by staff left out',
  noAnswers: 'No answer to a citizen was found in this period.',
  noProblem: 'No problem was found in any answer.',
  oneIn: '1 answer in {now, number} had a problem.',
  share: '{now} of answers had a problem.',
  oneInAgainst:
    '1 answer in {now, number} had a problem, against 1 in {then, number} in the period before.',
  shareAgainst: '{now} of answers had a problem, against {then} in the period before.',
  partial: 'This sweep is partial: its figures count only the answers that were read.',
  began: 'new {day}',
  jumped: 'jumped {day}',
  missing: 'No document covers this. The content team can add one.',
  missingButUnread:
    'No document that could be read covers this, but {unread, plural, one {# is} other {# are}} unread. The content team can add one.',
  'not-found': '{name} seems to cover this, but was not found. Tell the platform team.',
  'not-ingested': '{name} seems to cover this, but is not ingested. Tell the content team.',
  'ingested-since': '{name} seems to cover this, and was ingested after these were asked.',
  notSearched: 'The documents were not searched for this.',
});

export const partialNotice = says.partial;

export const blindSpots = Object.values(
  definePhrases('sweep-blind-spots', {
    failed: 'The deployment does not list a question whose answer failed, so outages do not show.',
    english: 'A streamed answer is stored in English, so faults in its translation do not show.',
    timing:
      'Older releases start an answer’s clock only when the model begins, so some slow answers do not show. No release stores pauses.',
    truth:
      'An answer can be wrong and have no finding. Its figures and names are held against its documents only on request.',
  }),
);

export function describeChange(change: number | null): string {
  if (change === null) return '';
  const whole = Math.round(change * 100);
  return `${whole > 0 ? '+' : whole < 0 ? '−' : ''}${Math.abs(whole)}%`;
}

export function describePeriod({ since, until }: Period): Words {
  const [first, last] = [date(since), date(until - 1)];
  return first === last ? first : says.period({ first, last });
}

export const describeExtent = ({ answers, citizens }: SweepSummary) =>
  says.extent({ answers, citizens });

export const describeStaff = ({ byStaff }: SweepSummary) => says.byStaff({ count: byStaff });

const oneIn = ({ answers, withProblem }: Tally) => Math.round(answers / withProblem);
const shareOf = ({ answers, withProblem }: Tally) => percentage(withProblem / answers);

/** "1 in 2" would stand for anything from 40% to 66%. */
const fitsOneIn = (tally: Tally) => tally.withProblem > 0 && oneIn(tally) >= 5;

export function headline(summary: SweepSummary): Words {
  const { answers, withProblem, before } = summary;
  if (answers === 0) return says.noAnswers;
  if (withProblem === 0) return says.noProblem;
  if (!before?.answers) {
    return fitsOneIn(summary)
      ? says.oneIn({ now: oneIn(summary) })
      : says.share({ now: shareOf(summary) });
  }
  return fitsOneIn(summary) && fitsOneIn(before)
    ? says.oneInAgainst({ now: oneIn(summary), then: oneIn(before) })
    : says.shareAgainst({ now: shareOf(summary), then: shareOf(before) });
}

export const describeOnset = ({ onset }: ProblemTally, spellDay = date) =>
  onset && says[onset.kind]({ day: spellDay(onset.day) });

export function describeCoverage(coverage: Coverage | null): Words {
  if (!coverage) return says.notSearched;
  if (coverage.kind !== 'missing') return says[coverage.kind]({ name: coverage.document.name });
  return coverage.unread > 0 ? says.missingButUnread({ unread: coverage.unread }) : says.missing;
}
