import { marked } from 'marked';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  pdfFile,
  pdfLines,
  pdfTable,
  wordFile,
  workbookFile,
} from '../../../main/documents/fixtures/files';

const services = [
  'identity card',
  'passport',
  'birth certificate',
  'land title',
  'business permit',
];

function contentOf(number: number) {
  const service = (at: number) => services[(number + at) % services.length];
  const paragraphs = Array.from({ length: 12 }, (_, at) => [
    `To renew a ${service(at)}, bring the old one and a recent photograph to the district office.`,
    'An officer checks the application while you wait, and tells you if anything is missing.',
    `The fee is KES ${100 + ((number * 7 + at * 50) % 4000)}, and it is ready in ${2 + at} working days.`,
  ]);
  const rows = Array.from({ length: 20 }, (_, at) => [
    `Copy of a ${service(at)}`,
    String(50 * (at + 1) + number),
    `${at + 1} days`,
  ]);
  return {
    paragraphs,
    prose: paragraphs.map((lines) => lines.join(' ')),
    table: [['Service', 'Fee', 'Time'], ...rows],
  };
}

const writers = {
  pdf: ({ paragraphs, table }) =>
    pdfFile([
      paragraphs.flatMap((lines, at) => pdfLines(50, 100 + at * 48, lines)),
      pdfTable([50, 280, 400], 100, table),
    ]),
  docx: ({ prose, table }) => wordFile(['# Guide', ...prose, table]),
  xlsx: ({ table }) => workbookFile({ Fees: table, Earlier: table }),
  md: ({ prose, table: [head, ...rows] }) =>
    `# Guide\n\n${prose.join('\n\n')}\n\n${[head, ['-', '-', '-'], ...rows].map((row) => row.join('|')).join('\n')}`,
  html: (content) => marked.parse(writers.md(content)),
  txt: ({ prose }) => prose.join('\n\n'),
};

/** The six formats in equal numbers. */
export async function writeDocuments(folder: string, count: number) {
  const formats = Object.entries(writers);
  for (let number = 0; number < count; number++) {
    const [extension, write] = formats[number % formats.length];
    await writeFile(join(folder, `Guide ${number}.${extension}`), await write(contentOf(number)));
  }
}
