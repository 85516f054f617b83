import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { limits } from '#contract/limits';
import type { Block } from '../blocks';
import { unread, UnreadError } from '../unread';
import { blocksOf } from './layout';
import { linesOf, textOf, type Run } from './lines';
import type { Page } from './running-lines';

type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** Where each piece of text is, with the page turned as a reader sees it. */
async function textOn(page: PdfPage): Promise<Omit<Page, 'number'>> {
  const { Util } = await getResolvedPDFJS();
  const { transform, height } = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  const slanted: string[] = [];
  const pieces = items.flatMap((item, order): Run | [] => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [across = 0, slope = 0, lean = 0, up = 0, left = 0, y = 0] = Util.transform(
      transform,
      item.transform,
    ) as number[];
    const size = Math.hypot(lean, up) || 1;
    const piece = { text: item.str.trim(), size, font: item.fontName, order };
    if (Math.abs(slope) > Math.abs(across) * 0.2) {
      slanted.push(piece.text);
      return [];
    }
    return { ...piece, left, right: left + item.width, y };
  });
  return { lines: linesOf(pieces), slanted, height };
}

/** Pages with no text are added to `pagesWithoutText`. */
export async function readPdf(bytes: Uint8Array, pagesWithoutText: number[]): Promise<Block[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: Page[] = [];
    let characters = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const text = await textOn(page);
      characters += text.lines.reduce((sum, line) => sum + textOf(line).length, 0);
      if (characters > limits.documentCharacters) throw new UnreadError(unread.characters);
      if (text.lines.length + text.slanted.length === 0) pagesWithoutText.push(number);
      pages.push({ number, ...text });
      page.cleanup();
    }
    return blocksOf(pages);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
