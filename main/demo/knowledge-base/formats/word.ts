import { Document, HeadingLevel, Packer, Paragraph, Table, TableCell, TableRow } from 'docx';
import type { Block } from './blocks';

const rowOf = (cells: string[]) =>
  new TableRow({
    children: cells.map((text) => new TableCell({ children: [new Paragraph(text)] })),
  });

export function wordFileOf(title: string, blocks: Block[]): Promise<Buffer> {
  const children = [
    new Paragraph({ text: title, heading: HeadingLevel.HEADING_1 }),
    ...blocks.map((block) =>
      typeof block === 'string' ? new Paragraph(block) : new Table({ rows: block.map(rowOf) }),
    ),
  ];
  return Packer.toBuffer(new Document({ sections: [{ children }] }));
}
