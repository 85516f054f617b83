import type { Span } from '#contract/finding';

/**
 * Text and where it stands in the answer. The two match character for character, unless their
 * lengths differ, as an entity's do.
 */
export interface Run extends Span {
  text: string;
  /** Markdown's own characters, drawn only for the sake of a mark. */
  isSyntax: boolean;
}

export type Attributes = Record<string, string | number | boolean | undefined>;

export interface Branch {
  tag: string;
  attributes: Attributes;
  children: TreeNode[];
}

export type TreeNode = Run | Branch;

export const branch = (tag: string, children: TreeNode[], attributes: Attributes = {}): Branch => ({
  tag,
  attributes,
  children,
});

export const isVerbatim = (run: Run) => run.text.length === run.end - run.start;
