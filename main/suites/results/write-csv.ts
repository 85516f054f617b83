import Papa from 'papaparse';
import { resultStatuses, type RunReport } from '#contract/suite-run';

/** Papa's own pattern misses a formula after spaces, or in a cell of several lines. */
const formula = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** With a byte-order mark, without which Excel does not take it for UTF-8. */
export function writeCsv({ results }: RunReport): string {
  const rows = results.map((result) => ({
    number: result.number,
    question: result.question,
    language: result.language,
    result: resultStatuses[result.status].label,
    passed: result.passes,
    asked: result.answers,
    details: result.details.join('\n'),
    confidence: result.turn?.confidence,
    confidence_before: result.reference?.confidence,
    first_text_ms: result.turn?.firstTextMs,
    first_text_ms_before: result.reference?.firstTextMs,
    answer: result.answer,
  }));
  // Quoted throughout: where the separator is a semicolon, "a;=b" would else become two cells.
  const quotes = (value: unknown) => typeof value === 'string';
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: formula, quotes })}\r\n`;
}
