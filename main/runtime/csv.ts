import Papa from 'papaparse';

/**
 * Text that no spreadsheet program takes for a formula. One that splits at semicolons pays no heed
 * to our quotation marks, so a line break or a semicolon would begin a cell too.
 */
export const csvText = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(^|;)(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");

/** With a byte-order mark, without which Excel does not take it for UTF-8. */
export const csvOf = (rows: unknown[]) => `\uFEFF${Papa.unparse(rows)}\r\n`;
