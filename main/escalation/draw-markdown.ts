import { t } from '#contract/word';
import type { Block } from './blocks';

/** Ticket systems limit a comment's length. */
const longestQuote = 3000;

/** On one line, with nothing that Markdown reads as markup, a link or a mention. */
const inline = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[\\`*[\]<>|&~#@$_]|:(?=\/\/)|(?<=www)\./gi, '\\$&');

function fenced(text: string): string {
  const shown = text.slice(0, longestQuote).toWellFormed();
  const ticks = Math.max(2, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(ticks + 1);
  const block = `${fence}text\n${shown.replace(/[^\P{Cc}\r\n\t]/gu, '\uFFFD')}\n${fence}`;
  const rest = text.length - shown.length;
  if (rest === 0) return block;
  return `${block}\n\n${t('The report has {count, plural, one {# more character} other {# more characters}}.', { count: rest })}`;
}

const row = (cells: string[]) => `| ${cells.map(inline).join(' | ')} |`;

function draw(block: Block): string | [] {
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${inline(block.text)}`;
    case 'sentence':
      return `**${inline(block.lead)}** ${inline(block.text)}`;
    case 'facts':
      return block.facts.map(([name, value]) => `- **${name}:** ${inline(value)}`).join('\n');
    case 'quote':
      return `**${block.label}**\n\n${fenced(block.text)}`;
    case 'table':
      return [block.head, block.head.map(() => '---'), ...block.rows].map(row).join('\n');
    case 'detail':
      return [];
  }
}

export const drawMarkdown = (blocks: readonly Block[]) => `${blocks.flatMap(draw).join('\n\n')}\n`;
