import {
  resultStatuses,
  type MeasuredTurn,
  type QuestionResult,
  type RunReport,
  type SuiteRun,
} from '#contract/suite-run';
import { describeCounts, describeGroup, describeStatus } from '#contract/suite-wording';
import { t, word } from '#contract/word';
import { score, seconds, utcMinute } from '#contract/format';
import { html, htmlPage } from '../../runtime/html';

const whereAndWhen = ({ deploymentName, startedAt }: SuiteRun) =>
  `${deploymentName}, ${utcMinute(startedAt)} UTC`;

const textBlock = (text: string) => html`<p class="text">${text}</p>`;

function row(result: QuestionResult) {
  const { number, question, status, details, answer, turn, reference } = result;
  const figure = (spell: (measured: MeasuredTurn | null) => string) =>
    html`<td class="figure">${reference && `${spell(reference)} → `}${spell(turn)}</td>`;
  return html`<tr>
    <td class="figure">${number}</td>
    <td class="figure ${resultStatuses[status].tone}">${describeStatus(result)}</td>
    <td>
      <div dir="auto">${question}</div>
      ${details.map((detail) => html`<div class="muted">${word(detail)}</div>`)}
      ${
        answer &&
        html`<details>
          <summary>${t('Answer')}</summary>
          ${textBlock(answer)}
        </details>`
      }
    </td>
    ${figure((measured) => score(measured?.confidence))}
    ${figure((measured) => seconds(measured?.firstTextMs))}
  </tr>`;
}

export function writeHtml(report: RunReport): string {
  const { suiteName, run, earlierRun, decision, counts, groups, results } = report;
  const ran = whereAndWhen(run);
  const subtitle = earlierRun
    ? t('Run on {ran}, and held against the run on {earlier}.', {
        ran,
        earlier: whereAndWhen(earlierRun),
      })
    : t('Run on {ran}, and held against the baselines.', { ran });
  const body = html`<h1 dir="auto">${suiteName}</h1>
    <p class="muted">${subtitle}</p>
    <p class="${decision.passed ? 'good' : 'fault'}">${word(decision.reason)}</p>
    <p><strong>${describeCounts(counts)}</strong></p>
    ${run.problem && html`<p class="fault">${t('The run stopped early: {reason}', { reason: run.problem.message })}</p>`}
    <ul>
      ${groups.map((group) => html`<li>${describeGroup(group)}</li>`)}
    </ul>
    <table>
      <thead>
        <tr>
          ${[t('No.'), t('Result'), t('Question'), t('Confidence'), t('First text')].map(
            (heading) => html`<th class="figure">${heading}</th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${results.map(row)}
      </tbody>
    </table>`;
  return htmlPage({ title: suiteName, body, styles: '.figure { white-space: nowrap; }' });
}
