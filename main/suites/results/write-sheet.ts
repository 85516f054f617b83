import { utils, write } from '@e965/xlsx';
import { resultStatuses, type RunReport } from '#contract/suite-run';
import { t, word } from '#contract/word';
import { csvOf, csvText } from '../../runtime/csv';

/** Excel refuses a workbook with a longer cell. */
const longestCell = 32_767;

const columnWidths = [8, 50, 9, 12, 7, 7, 50, 11, 17, 13, 19, 80];

const rowsOf = ({ results }: RunReport, asText: (text: string) => string) =>
  results.map((result) => ({
    number: result.number,
    question: asText(result.question),
    language: result.language,
    result: word(resultStatuses[result.status].label),
    passed: result.passes,
    asked: result.answers,
    details: asText(result.details.map(word).join(' ')),
    confidence: result.turn?.confidence,
    confidence_before: result.reference?.confidence,
    first_text_ms: result.turn?.firstTextMs,
    first_text_ms_before: result.reference?.firstTextMs,
    answer: asText(result.answer ?? ''),
  }));

export const writeCsv = (report: RunReport) => csvOf(rowsOf(report, csvText));

/** A text cell is never a formula. Excel would read "_x0041_" as "A", unless it is escaped. */
function cellText(text: string): string {
  const escaped = text
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_')
    .replace(/[\uFFFE\uFFFF]/g, '\uFFFD');
  const cut = escaped.length > longestCell ? `${escaped.slice(0, longestCell - 1)}…` : escaped;
  return cut.toWellFormed();
}

export function writeXlsx(report: RunReport): Buffer {
  const results = utils.json_to_sheet(rowsOf(report, cellText));
  results['!cols'] = columnWidths.map((wch) => ({ wch }));
  const { suiteName, run, decision } = report;
  const about = utils.aoa_to_sheet([
    [t('Suite'), cellText(suiteName)],
    [t('Deployment'), cellText(run.deploymentName)],
    [t('Started'), new Date(run.startedAt).toISOString()],
    [t('Decision'), cellText(word(decision.reason))],
  ]);
  about['!cols'] = [{ wch: 14 }, { wch: 80 }];
  const book = utils.book_new(results, 'Results');
  utils.book_append_sheet(book, about, 'Run');
  return write(book, { type: 'buffer', bookSST: true, compression: true }) as Buffer;
}
