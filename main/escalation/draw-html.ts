import type { Span } from '#contract/finding';
import { merged } from '../analysis/redaction/mapped-text';
import { html, htmlPage, type Content } from '../runtime/html';
import type { Block } from './blocks';

const styles = `
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.15rem 1rem; }
dt, figcaption { color: var(--muted); } dd { margin: 0; }
figure, table, details { margin: 0.9rem 0; }
th, td:first-child { overflow-wrap: break-word; } td { unicode-bidi: plaintext; }
`;

function marked(text: string, marks: Span[] = []): Content {
  let read = 0;
  const parts = merged(marks).map(({ start, end }) => {
    const before = text.slice(read, start);
    read = end;
    return [before, html`<mark>${text.slice(start, end)}</mark>`];
  });
  return [parts, text.slice(read)];
}

// The formatter would add white space to the text that these templates show as it is.
// prettier-ignore
function draw(block: Block): Content {
  switch (block.kind) {
    case 'heading':
      return html`<h${block.level} dir="auto">${block.text}</h${block.level}>\n`;
    case 'sentence':
      return html`<p><strong class="${block.tone}">${block.lead}</strong> ${block.text}</p>\n`;
    case 'facts': {
      const facts = block.facts.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`);
      return html`<dl>${facts}</dl>\n`;
    }
    case 'quote': {
      const text = html`<div class="text">${marked(block.text, block.marks)}</div>`;
      return html`<figure><figcaption>${block.label}</figcaption>${text}</figure>\n`;
    }
    case 'table': {
      const head = block.head.map((name) => html`<th scope="col">${name}</th>`);
      const rows = block.rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`);
      return html`<table><thead><tr>${head}</tr></thead>\n<tbody>${rows}</tbody></table>\n`;
    }
    case 'detail':
      return html`<details><summary>${block.title}</summary>\n${block.blocks.map(draw)}</details>\n`;
  }
}

export const drawHtml = (title: string, blocks: readonly Block[]) =>
  htmlPage({ title, body: blocks.map(draw), styles });
