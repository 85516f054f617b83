import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { limits } from '#contract/limits';
import type { Block } from '../blocks';
import { unread, UnreadError } from '../unread';
import { blocksOf } from './layout';
import { linesOf, type Run } from './lines';
import type { Page } from './running-lines';

type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** Where each piece of text is, with the page turned as a reader sees it. */
async function piecesOn(page: PdfPage): Promise<{ pieces: Run[]; height: number }> {
  const { Util } = await getResolvedPDFJS();
  const { transform, height } = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  const pieces = items.flatMap((item, order): Run | [] => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [across = 0, slope = 0, lean = 0, up = 0, left = 0, y = 0] = Util.transform(
      transform,
      item.transform,
    ) as number[];
    const size = Math.hypot(lean, up) || 1;
    const piece = { text: item.str.trim(), size, font: item.fontName, order };
    // A watermark or a note up the margin would cut through the lines, so it goes below them.
    if (Math.abs(slope) > Math.abs(across) * 0.2) {
      return { ...piece, size: 1, left: 0, right: 1, y: height + order };
    }
    return { ...piece, left, right: left + item.width, y };
  });
  return { pieces, height };
}

/** Pages with no text are added to `pagesWithoutText`. */
export async function readPdf(bytes: Uint8Array, pagesWithoutText: number[]): Promise<Block[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: Page[] = [];
    let characters = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { pieces, height } = await piecesOn(page);
      characters += pieces.reduce((sum, { text }) => sum + text.length, 0);
      if (characters > limits.documentCharacters) throw new UnreadError(unread.characters);
      if (pieces.length === 0) pagesWithoutText.push(number);
      pages.push({ number, height, lines: linesOf(pieces) });
      page.cleanup();
    }
    return blocksOf(pages);
  } finally {
    await pdf.loadingTask.destroy();
  }
}
