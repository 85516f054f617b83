import { escapeUTF8 } from 'entities/escape';
import { currentLocale, languageOf } from '#contract/locale';

/** Markup that `html` made. A plain string is always text. */
class Html {
  constructor(readonly markup: string) {}
}
export type { Html };

/** Null, undefined and false leave nothing, so that `condition && html\`…\`` works. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === 'string') return escapeUTF8(content);
  if (typeof content === 'number') return String(content);
  return content ? content.map(markupOf).join('') : '';
}

/** A template whose values are escaped, for elements and for attributes in quotes. */
export const html = (parts: TemplateStringsArray, ...values: Content[]) =>
  new Html(parts.map((part, index) => part + markupOf(values[index])).join(''));

const policy = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const baseStyles = `
:root { color-scheme: light dark;
  --page: light-dark(#fff, #14171c); --panel: light-dark(#f4f6f9, #1d2128);
  --text: light-dark(#1a1f27, #e6e9ee); --muted: light-dark(#555e6c, #a3acb9);
  --line: light-dark(#d7dce3, #363d48); --good: light-dark(#12683a, #6fd39b);
  --warning: light-dark(#805200, #f0c062); --fault: light-dark(#b3261e, #ff9a92); }
body { max-width: 60rem; margin: 0 auto; padding: 2rem 1.25rem; overflow-wrap: anywhere;
  font: 15px/1.5 system-ui, sans-serif; color: var(--text); background: var(--page); }
h1 { font-size: 1.5rem; } h2 { font-size: 1.2rem; margin-top: 2rem; } h3 { font-size: 1rem; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--line);
  text-align: start; vertical-align: top; }
th { color: var(--muted); font-weight: 600; }
code, pre { font: 0.85rem/1.45 ui-monospace, monospace; white-space: pre-wrap; }
summary { cursor: pointer; }
.text { padding: 0.6rem 0.8rem; border-radius: 6px; background: var(--panel);
  white-space: pre-wrap; unicode-bidi: plaintext; }
.muted { color: var(--muted); } .good { color: var(--good); }
.warning { color: var(--warning); } .fault { color: var(--fault); }
`;

interface Page {
  title: string;
  body: Content;
  /** Our own CSS, never a user's text. It can use the classes and variables of the base styles. */
  styles?: string;
}

/** A whole document that runs no script and fetches nothing. */
export const htmlPage = ({ title, body, styles = '' }: Page) =>
  [
    '<!doctype html>',
    `<html lang="${languageOf(currentLocale())}">`,
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${markupOf(title)}</title>`,
    `<style>${baseStyles}${styles}</style>`,
    '</head>',
    `<body><main>${markupOf(body)}</main></body>`,
    '</html>\n',
  ].join('\n');
