import type { Links } from 'marked';
import { lex } from '#contract/markdown';

export type Definition = [label: string, link: Links[string]];

/** The link labels that a section defines, and those it may refer to. */
export interface LinkUse {
  defines: Definition[];
  mentions: string[];
}

const none: Definition[] = [];

const keyOf = (label: string) => label.replace(/\s/g, '').toLowerCase().toUpperCase();

export function linkUse(source: string): LinkUse {
  return {
    defines: source.includes(']:') ? Object.entries(lex(source)?.links ?? {}) : [],
    mentions: (source.match(/\[[^[\]]+\]/g) ?? []).map((label) => keyOf(label.slice(1, -1))),
  };
}

/** Gives each section only the definitions it mentions, so that a late one redraws no other. */
export function linkResolver(uses: LinkUse[]): (use: LinkUse) => Definition[] {
  const definitions = new Map<string, Definition>();
  for (const { defines } of uses) {
    for (const definition of defines) {
      const key = keyOf(definition[0]);
      if (!definitions.has(key)) definitions.set(key, definition);
    }
  }
  if (definitions.size === 0) return () => none;
  return ({ mentions }) => mentions.map((key) => definitions.get(key)).filter((found) => !!found);
}
