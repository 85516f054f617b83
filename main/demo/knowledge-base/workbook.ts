import { escapeUTF8 } from 'entities';
import { crc32 } from 'node:zlib';

const schemas = 'http://schemas.openxmlformats.org';
const spreadsheetType = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const relationships = `${schemas}/officeDocument/2006/relationships`;

export const workbookType = `${spreadsheetType}.sheet`;

const short = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
const long = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

/** A ZIP archive of uncompressed ASCII files. */
function zip(files: Record<string, string>): Buffer {
  const [version, firstOfJanuary1980] = [20, 33];
  let entries = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [name, text] of Object.entries(files)) {
    const header = Buffer.concat([
      short(version, 0, 0, 0, firstOfJanuary1980),
      long(crc32(text), text.length, text.length),
      short(name.length, 0),
    ]);
    const listing = [long(0x02014b50), short(version), header, short(0, 0, 0)];
    directory = Buffer.concat([directory, ...listing, long(0, entries.length), Buffer.from(name)]);
    entries = Buffer.concat([entries, long(0x04034b50), header, Buffer.from(name + text)]);
  }
  const count = Object.keys(files).length;
  const end = [short(0, 0, count, count), long(directory.length, entries.length), short(0)];
  return Buffer.concat([entries, directory, long(0x06054b50), ...end]);
}

const pointTo = (type: string, target: string) =>
  `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="r1" Type="${relationships}/${type}" Target="${target}"/></Relationships>`;

/** An Excel workbook with one sheet of text cells. */
export function workbookOf(rows: string[][]): Buffer {
  const cell = (text: string) => `<c t="inlineStr"><is><t>${escapeUTF8(text)}</t></is></c>`;
  const sheet = rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('');
  const namespace = `xmlns="${schemas}/spreadsheetml/2006/main"`;
  return zip({
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${workbookType}.main+xml"/><Override PartName="/xl/sheet.xml" ContentType="${spreadsheetType}.worksheet+xml"/></Types>`,
    '_rels/.rels': pointTo('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': `<workbook ${namespace} xmlns:r="${relationships}"><sheets><sheet name="Sheet1" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': pointTo('worksheet', 'sheet.xml'),
    'xl/sheet.xml': `<worksheet ${namespace}><sheetData>${sheet}</sheetData></worksheet>`,
  });
}
