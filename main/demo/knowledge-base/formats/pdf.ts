import { PDFDocument, StandardFonts } from 'pdf-lib';
import type { Block } from './blocks';

const [margin, top, width, lineHeight] = [50, 790, 495, 16];

// Without dates in its metadata, a file has the same bytes on every run.
const newPdf = () => PDFDocument.create({ updateMetadata: false });

export async function pdfOf(title: string, blocks: Block[]): Promise<Buffer> {
  const pdf = await newPdf();
  const page = pdf.addPage();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const bold = await pdf.embedFont(StandardFonts.HelveticaBold);
  page.drawText(title, { x: margin, y: top, size: 16, font: bold });
  let y = top - lineHeight;
  for (const block of blocks) {
    y -= lineHeight;
    for (const cells of typeof block === 'string' ? [[block]] : block) {
      const maxWidth = width / cells.length;
      for (const [column, text] of cells.entries()) {
        const x = margin + column * maxWidth;
        page.drawText(text, { x, y, size: 11, font, lineHeight, maxWidth });
      }
      y -= lineHeight * Math.ceil(font.widthOfTextAtSize(cells.join(''), 11) / width);
    }
  }
  return Buffer.from(await pdf.save());
}

/** Marks where the words stand, and no text: what a reader without OCR finds in a scan. */
export async function scanOf(text: string): Promise<Buffer> {
  const pdf = await newPdf();
  const page = pdf.addPage();
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    const [x, y] = [margin + (index % 70) * 6, top - Math.floor(index / 70) * lineHeight];
    page.drawRectangle({ x, y, width: word.length * 6, height: 7, opacity: 0.4 });
  }
  return Buffer.from(await pdf.save());
}
