import writeExcelFile from 'write-excel-file/node';
import type { Block } from './blocks';

const cellOf = (text: string) => (/^\d+$/.test(text) ? Number(text) : text);

/** One sheet, with an empty row after the title and after each block. */
export function workbookOf(title: string, blocks: Block[]): Promise<Buffer> {
  const rows = [title, ...blocks].flatMap((block) => [
    ...(typeof block === 'string' ? [[block]] : block.map((cells) => cells.map(cellOf))),
    [null],
  ]);
  return writeExcelFile(rows, { sheet: title }).toBuffer();
}
