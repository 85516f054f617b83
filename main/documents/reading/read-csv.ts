import Papa from 'papaparse';
import { tidy, type Block } from './blocks';

export function readCsv(saved: string): Block[] {
  // Excel may name the separator on a first line of its own.
  const text = saved.replace(/\r\n?/g, '\n').replace(/^sep=.\n/i, '');
  const { delimiter } = Papa.parse(text, { preview: 30, skipEmptyLines: 'greedy' }).meta;
  const lines = Papa.parse<string[]>(text, { delimiter }).data.map((cells) => cells.map(tidy));
  const rows = lines.map((cells, index) => ({
    cells,
    place: { row: index + 1 },
    afterGap: !lines[index - 1]?.some(Boolean),
  }));
  return [{ kind: 'table', rows }];
}
