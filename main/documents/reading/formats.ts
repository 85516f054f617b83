import { extname } from 'node:path';

const formats = [
  { format: 'pdf', extension: /^pdf$/, mimeType: /\/pdf/ },
  { format: 'docx', extension: /^docx$/, mimeType: /wordprocessingml/ },
  { format: 'workbook', extension: /^(?:xlsx|xlsm|xls|ods)$/, mimeType: /spreadsheet|ms-excel/ },
  { format: 'csv', extension: /^[ct]sv$/, mimeType: /\/csv/ },
  { format: 'markdown', extension: /^(?:md|markdown)$/, mimeType: /markdown/ },
  { format: 'html', extension: /^x?html?$/, mimeType: /html/ },
  { format: 'text', extension: /^te?xt$/, mimeType: /^text\/plain/ },
] as const;

export type Format = (typeof formats)[number]['format'];

/** The name decides, since uploads often carry a vague type. A crawled page may have only a type. */
export function formatOf(name: string, mimeType: string | null): Format | undefined {
  const extension = extname(name).slice(1).toLowerCase();
  return (
    formats.find((known) => known.extension.test(extension)) ??
    formats.find((known) => known.mimeType.test(mimeType ?? ''))
  )?.format;
}
