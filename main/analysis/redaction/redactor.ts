import { mask, type Redaction, type SecretKind } from '#contract/escalation';
import type { Span } from '#contract/finding';
import { unescapeAny } from './escapes';
import { goesWhole, type Field } from './fields';
import { findNumbers } from './find-numbers';
import { fold } from './fold';
import { edited, merged, unmapped, type Edit, type MappedText } from './mapped-text';
import { credentialPatterns, personalPatterns, wordPattern, type Pattern } from './patterns';

export interface RedactorOptions extends Redaction {
  /** Trace, query and file ids, which may look like identity numbers. */
  keptIds?: readonly string[];
  /** Ids that go wherever they stand, with or without a label. */
  userIds?: readonly string[];
}

interface Secret extends Span {
  kind: SecretKind;
}

/** A trace may quote JSON that quotes a URL. */
const deepestQuoting = 3;

/** Edits for the first text of the chain. Line breaks stay, since frames and Markdown rest on them. */
export const maskEdits = (source: MappedText, spans: readonly Span[], spelling = mask): Edit[] =>
  spans.flatMap(({ start, end }) =>
    Array.from(source.text.slice(start, end).matchAll(/[^\r\n]+/g), ({ 0: line, index }) => ({
      ...source.origin({ start: start + index, end: start + index + line.length }),
      text: spelling.repeat(line.length),
    })),
  );

/** Finds secrets in text, and keeps a list of them. */
export class Redactor {
  readonly found = new Map<SecretKind, Set<string>>();
  /** The user ids among them that could also stand elsewhere. */
  readonly userIds = new Set<string>();

  private readonly personal: boolean;
  private readonly patterns: Pattern[];
  private readonly keptIds: ReadonlySet<string>;

  constructor({ redact, words, keptIds = [], userIds = [] }: RedactorOptions) {
    this.personal = redact;
    this.keptIds = new Set(keptIds);
    const personal = [
      ...personalPatterns,
      ...wordPattern('user-id', userIds),
      ...wordPattern('word', words),
    ];
    this.patterns = [...credentialPatterns, ...(redact ? personal : [])];
  }

  /** Ascending, and apart. */
  find(text: string, field: Field = 'text'): Span[] {
    const secrets = this.secretsIn(text, field);
    for (const { kind, start, end } of secrets) {
      const secret = text.slice(start, end);
      this.found.set(kind, (this.found.get(kind) ?? new Set<string>()).add(secret));
      if (kind === 'user-id' && field !== 'contact') this.userIds.add(secret);
    }
    return secrets;
  }

  /** The text at the same length, so that offsets into it still hold. */
  text(text: string): string {
    const source = unmapped(text);
    return edited(source, maskEdits(source, this.find(text))).text;
  }

  private secretsIn(text: string, field: Field): Secret[] {
    if (field === 'syntax' || text.replaceAll(mask, '') === '') return [];
    if (field === 'token' || (this.personal && goesWhole(field))) {
      return [{ kind: field === 'token' ? 'token' : 'user-id', start: 0, end: text.length }];
    }
    const secrets: Secret[] = [];
    let view = unmapped(text);
    for (let depth = 0; depth <= deepestQuoting; depth++) {
      const folded = fold(view);
      for (const secret of this.matches(folded.text, field)) {
        secrets.push({ kind: secret.kind, ...folded.origin(secret) });
      }
      const unescaped = unescapeAny(view);
      if (unescaped === view) break;
      view = unescaped;
    }
    return merged(secrets);
  }

  private *matches(folded: string, field: Field): Generator<Secret> {
    for (const [kind, pattern] of this.patterns) {
      for (const { 0: match, index, indices } of folded.matchAll(pattern)) {
        const [start = index, end = index] = indices?.[1] ?? [];
        // An address starts before its sign, and ends with the match.
        yield { kind, start, end: end > index ? end : index + match.length };
      }
    }
    if (!this.personal || field === 'reference') return;
    for (const span of findNumbers(folded, this.keptIds)) yield { kind: 'number', ...span };
  }
}
