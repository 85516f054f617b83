/** A paragraph, or a table's rows. */
export type Block = string | string[][];

const cellsOf = (line: string) => line.split(/ ?\| ?/).filter(Boolean);

/** The little Markdown that the demo's documents use, without its marks. */
export const blocksOf = (markdown: string): Block[] =>
  markdown
    .replace(/[*`]|^\| ---.*\n/gm, '')
    .split('\n\n')
    .flatMap((part): Block[] => {
      const lines = part.split('\n');
      return part.startsWith('|') ? [lines.map(cellsOf)] : lines;
    });
