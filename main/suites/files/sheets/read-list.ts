import { refusePastLimit, type DraftQuestion, type SuiteDraft } from '../suite-draft';
import { readLine } from './read-sheet';
import type { Table } from './table';

const listMark = /^(?:[-*•]|\d{1,5}[.)])\s+(?=\S)/;

/** Reads a list with no header, where each row is a question. */
export function readList(table: Pick<Table, 'forEachRow'>): SuiteDraft {
  const questions: DraftQuestion[] = [];
  table.forEachRow(0, ({ number, cells }) => {
    const text = cells.filter(Boolean).join(' ').replace(listMark, '');
    refusePastLimit(questions.push(readLine(number, text)));
  });
  return { questions, notes: [], choices: [] };
}
