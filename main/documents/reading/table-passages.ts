import type { PassageContent } from '#contract/documents';
import { subItem, type TableRow } from './blocks';
import {
  beginsHeadings,
  beginsOtherHeadings,
  continuesHeadings,
  distinctCells,
  isValue,
  joinHeadings,
} from './column-headings';

const rowsLookedAhead = 6;
const mostHeadingRows = 3;
const mostTitles = 3;
const longestTitle = 160;

const signature = ({ cells }: TableRow) => distinctCells(cells).join('|').toLowerCase();

function rowText(cells: string[], headings: string[]): string {
  const parts = cells.flatMap((cell, column) => {
    const heading = headings[column];
    const isMerged = cell === cells[column - 1] && (!heading || heading === headings[column - 1]);
    if (cell === '' || isMerged) return [];
    return heading ? `${heading.replace(/:$/, '')}: ${cell}` : cell;
  });
  return parts.join(' · ');
}

/** A passage for each row, with its column headings in its text and its titles as context. */
export function* tablePassages(rows: TableRow[]): Iterable<PassageContent> {
  let titles: string[] = [];
  let section: string[] = [];
  let headingRows: TableRow[] = [];
  let headings: string[] = [];
  let inHeadings = false;
  let afterGap = false;
  let hasValues = false;
  /** The first cell of the row above, which an empty first cell stands for. */
  let group = '';
  const isGrid = rows.some(({ cells }) => distinctCells(cells).length > 1);

  for (const [index, row] of rows.entries()) {
    const { place } = row;
    const distinct = distinctCells(row.cells);
    const text = distinct.join(' · ');
    const context = [...titles, ...section];
    const below = () =>
      rows
        .slice(index + 1, index + 1 + rowsLookedAhead)
        .filter(({ cells }) => distinctCells(cells).length > 1);
    if (text === '' || headingRows.some((heading) => signature(heading) === signature(row)))
      continue;
    afterGap ||= row.afterGap === true;

    const above = headingRows.at(-1);
    if (
      inHeadings &&
      above &&
      headingRows.length < mostHeadingRows &&
      continuesHeadings(above, row)
    ) {
      headingRows.push(row);
      headings = joinHeadings(headingRows);
      yield { kind: 'row', text, place, context };
      continue;
    }
    inHeadings = false;

    const standsAlone = distinct.length === 1 && !(above && isValue(text) && text.length < 15);
    if (standsAlone) {
      const hasSubItems = subItem.test(rows[index + 1]?.cells.find(Boolean) ?? '');
      const isTitle = isGrid && text.length <= longestTitle && !hasSubItems;
      yield { kind: isTitle ? 'heading' : 'text', text, place, context: titles };
      group = '';
      if (isTitle && (above || hasValues)) section = [text];
      else if (isTitle && titles.length < mostTitles) titles = [...titles, text];
      continue;
    }

    if (
      above
        ? afterGap && beginsOtherHeadings(row, below(), headings)
        : index < 20 &&
          (hasValues && !afterGap && distinct.length < 3
            ? beginsOtherHeadings(row, below(), headings)
            : beginsHeadings(row, below()))
    ) {
      if (above) titles = section;
      section = [];
      headingRows = [row];
      headings = joinHeadings(headingRows);
      inHeadings = true;
      yield { kind: 'row', text, place, context: titles };
      group = '';
    } else {
      const [first = '', second = ''] = row.cells.slice(Math.max(0, headings.findIndex(Boolean)));
      if (first || afterGap) group = isValue(first) ? second : first;
      hasValues ||= row.cells.some(isValue);
      const under = !first && group && group.length <= longestTitle ? [group] : [];
      yield {
        kind: 'row',
        text: rowText(row.cells, headings),
        place,
        context: [...context, ...under],
      };
    }
    afterGap = false;
  }
}
