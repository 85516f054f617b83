import { date, percentage } from './format';
import { definePhrases, sentences, type Words } from './phrase';
import type { Coverage, Period, ProblemTally, SweepSummary, Tally } from './sweep';

const says = definePhrases('sweep-wording', {
  period: '{first} to {last}',
  extent:
    '{answers, plural, one {# answer} other {# answers}} to {citizens, plural, one {# citizen} other {# citizens}}',
  byStaff: '{count, number} by staff left out',
  noAnswers: 'No answer to a citizen was found in this period.',
  noProblem: 'No problem was found in any answer.',
  oneIn: '1 answer in {many, number} had a problem.',
  share: '{share} of answers had a problem.',
  noneBefore: 'In the period before, none had.',
  oneInBefore: 'In the period before, it was 1 in {many, number}.',
  shareBefore: 'In the period before, it was {share}.',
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

/** "1 in 2" would stand for anything from 40% to 66%. */
function inWords({ answers, withProblem }: Tally, [oneIn, asShare]: Wordings): Words {
  const many = Math.round(answers / withProblem);
  return many >= 5 ? oneIn({ many }) : asShare({ share: percentage(withProblem / answers) });
}
type Wordings = [typeof says.oneIn, typeof says.share];

export function headline(summary: SweepSummary): Words {
  const { answers, withProblem, before } = summary;
  if (answers === 0) return says.noAnswers;
  const now = withProblem === 0 ? says.noProblem : inWords(summary, [says.oneIn, says.share]);
  if (!before?.answers) return now;
  const then =
    before.withProblem === 0
      ? says.noneBefore
      : inWords(before, [says.oneInBefore, says.shareBefore]);
  return sentences(now, then);
}

export const describeOnset = ({ onset }: ProblemTally) =>
  onset && says[onset.kind]({ day: date(onset.day) });

export function describeCoverage(coverage: Coverage | null): Words {
  if (!coverage) return says.notSearched;
  if (coverage.kind !== 'missing') return says[coverage.kind]({ name: coverage.document.name });
  return coverage.unread > 0 ? says.missingButUnread({ unread: coverage.unread }) : says.missing;
}
