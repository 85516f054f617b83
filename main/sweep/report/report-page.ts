import { date, percentage, wholeNumber } from '#contract/format';
import { languageName } from '#contract/languages';
import type { Words } from '#contract/phrase';
import type { DayTally, Slice, SweepSummary, Topic } from '#contract/sweep';
import { describeCoverage } from '#contract/sweep-wording';
import { t, word } from '#contract/word';
import { html, htmlPage, type Content } from '../../runtime/html';
import { wordedSummary, type WordedProblem } from './worded-summary';

export interface Report {
  deploymentName: string;
  summary: SweepSummary;
  topics: Topic[];
}

export const rowsShown = 20;

const styles = `
.days { width: 100%; height: 9rem; } .days rect { fill: var(--line); }
.days .warning { fill: light-dark(#e0a836, #f0c062); } .days .fault { fill: var(--fault); }
.ends { display: flex; justify-content: space-between; margin: 0; }
.lead { font-size: 1.15rem; font-weight: 600; } th { white-space: nowrap; } td p { margin: 0; }`;

const table = (headings: string[], rows: Content[][]) =>
  rows.length === 0
    ? html`<p class="muted">${t('None.')}</p>`
    : html`<table>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells.map((cell) => html`<td dir="auto">${cell}</td>`)}
            </tr>`,
        )}
      </table>`;

function plot(days: DayTally[]): Content {
  const most = Math.max(1, ...days.map(({ answers }) => answers));
  const bar = (x: number, count: number, tone: string) =>
    html`<rect class="${tone}" x="${x + 0.1}" width="0.8" y="${most - count}" height="${count}" />`;
  return html`<svg
      class="days"
      viewBox="0 0 ${days.length} ${most}"
      preserveAspectRatio="none"
      role="img"
      aria-label="${t('Answers by day')}"
    >
      ${days.map((day, x) => [bar(x, day.answers, ''), bar(x, day.withProblem, 'warning'), bar(x, day.withFault, 'fault')])}
    </svg>
    <p class="ends muted">
      ${[days[0], days.at(-1)].map((day) => day && html`<span>${date(day.since)}</span>`)}
    </p>
    <p class="muted">${t('Red answers had a fault, and amber ones a warning.')}</p>
    <details>
      <summary>${t('Figures by day')}</summary>
      ${table(
        [t('Day'), t('Answers'), t('With a problem'), t('With a fault')],
        days.map((day) => [date(day.since), day.answers, day.withProblem, day.withFault]),
      )}
    </details>`;
}

const breakdown = (
  title: string,
  heading: string,
  slices: Slice[],
  nameOf = (name: string): Words => name,
) =>
  html`<h2>${title}</h2>
    ${table(
      [heading, t('Answers'), t('With a problem')],
      slices
        .slice(0, rowsShown)
        .map(({ name, answers, withProblem }) => [
          name === null ? t('Not given') : word(nameOf(name)),
          wholeNumber(answers),
          percentage(withProblem / answers),
        ]),
    )}`;

const problemTable = (problems: WordedProblem[]) =>
  table(
    [t('Problem'), t('Answers'), t('Change'), t('First seen'), t('Who acts')],
    problems.map(({ label, onset, count, change, firstSeen, owner }) => [
      html`${label} <strong class="fault">${onset}</strong>`,
      wholeNumber(count),
      change,
      firstSeen,
      owner,
    ]),
  );

const topicTable = (topics: Topic[]) =>
  table(
    [t('Topic'), t('Asked'), t('Examples'), t('Documents')],
    topics.map(({ words, queryIds, examples, coverage }) => [
      words.join(', '),
      wholeNumber(queryIds.length),
      examples.map((example) => html`<p dir="auto">${example}</p>`),
      word(describeCoverage(coverage)),
    ]),
  );

/** One page for a manager. Its input must be redacted already. */
export function reportPage({ deploymentName, summary, topics }: Report): string {
  const { partial, period, extent, headline, problems, blindSpots } = wordedSummary(summary);
  const title = `${deploymentName}: ${period}`;
  const { checkedForSupport, withSources } = summary;
  const body = html`<h1>${title}</h1>
    ${partial && html`<p class="text warning">${partial}</p>`}
    <p class="lead">${headline}</p>
    <p class="muted">${extent}</p>
    ${plot(summary.days)}
    <h2>${t('By problem')}</h2>
    ${problemTable(problems)}
    <h2>${t('Asked, and no document answered')}</h2>
    ${topicTable(topics)}
    ${breakdown(t('By language'), t('Language'), summary.languages, languageName)}
    ${breakdown(t('By category'), t('Category'), summary.categories)}
    ${breakdown(t('By cited document'), t('Cited document'), summary.documents)}
    <h2>${t('What this report cannot see')}</h2>
    <ul>
      ${blindSpots.map((spot) => html`<li>${spot}</li>`)}
      <li>
        ${t('Of the {withSources, number} answers with sources, {checkedForSupport, number} were held against them.', { withSources, checkedForSupport })}
      </li>
    </ul>
    <p class="muted">
      ${t('Each breakdown shows its {rowsShown} largest rows. Personal data in the examples is masked by pattern, so read them before you pass this on.', { rowsShown })}
    </p>`;
  return htmlPage({ title, body, styles });
}
