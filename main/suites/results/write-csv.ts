import Papa from 'papaparse';
import { resultStatuses, type RunReport } from '#contract/suite-run';

/**
 * Where a spreadsheet program splits at semicolons, it pays no heed to our quotation marks, so
 * a line break or a semicolon would begin a cell too.
 */
const asText = (text = '') =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(^|;)(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");

/** With a byte-order mark, without which Excel does not take it for UTF-8. */
export function writeCsv({ results }: RunReport): string {
  const rows = results.map((result) => ({
    number: result.number,
    question: asText(result.question),
    language: result.language,
    result: resultStatuses[result.status].label,
    passed: result.passes,
    asked: result.answers,
    details: asText(result.details.join(' ')),
    confidence: result.turn?.confidence,
    confidence_before: result.reference?.confidence,
    first_text_ms: result.turn?.firstTextMs,
    first_text_ms_before: result.reference?.firstTextMs,
    answer: asText(result.answer),
  }));
  return `\uFEFF${Papa.unparse(rows)}\r\n`;
}
