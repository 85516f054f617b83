import type { Span, Tone } from '#contract/finding';

/** A part of the document that the summary and the report both draw. Every string is plain text. */
export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; text: string }
  | { kind: 'sentence'; lead: string; text: string; tone?: Tone }
  | { kind: 'facts'; facts: [name: string, value: string][] }
  | { kind: 'quote'; label: string; text: string; marks?: Span[] }
  | { kind: 'table'; head: string[]; rows: string[][] }
  /** Folded away in the report, and left out of the summary. */
  | { kind: 'detail'; title: string; blocks: Block[] };

export const heading = (level: 1 | 2 | 3, text: string): Block => ({
  kind: 'heading',
  level,
  text,
});

// The rest give no block where there is nothing to say.

export function facts(values: Record<string, string | false | null | undefined>): Block[] {
  const known = Object.entries(values).filter((fact): fact is [string, string] => Boolean(fact[1]));
  return known.length > 0 ? [{ kind: 'facts', facts: known }] : [];
}

export const quote = (label: string, text = '', marks?: Span[]): Block[] =>
  text === '' ? [] : [{ kind: 'quote', label, text, marks }];

export const table = (head: string[], rows: string[][] = []): Block[] =>
  rows.length > 0 ? [{ kind: 'table', head, rows }] : [];

export const detail = (title: string, blocks: Block[]): Block[] =>
  blocks.length > 0 ? [{ kind: 'detail', title, blocks }] : [];
