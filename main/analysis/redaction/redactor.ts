import { mask, type Redaction, type SecretKind } from '#contract/escalation';
import type { Span } from '#contract/finding';
import { asRead } from './as-read';
import { findBirthDates } from './birth-dates';
import { unescapeAny } from './escapes';
import { goesWhole, type Field } from './fields';
import { findNumbers, withoutIds } from './find-numbers';
import { fold } from './fold';
import { allMatches, edited, merged, unmapped, type Edit, type MappedText } from './mapped-text';
import {
  credentialPatterns,
  markedPatterns,
  personalPatterns,
  respelledPattern,
  wordPattern,
  type Pattern,
} from './patterns';

export interface RedactorOptions extends Redaction {
  /** Trace, query and file ids, which may look like identity numbers. */
  keptIds?: readonly string[];
  /** What was found elsewhere, and goes wherever it stands, with or without a label. */
  known?: Partial<Record<SecretKind, readonly string[]>>;
  /** Texts that go whole, and are no one's personal data: passages of restricted documents. */
  withheld?: readonly string[];
}

interface Secret extends Span {
  kind: SecretKind;
  /** Where markup breaks it up: the pieces between. */
  visible?: Span[];
}

/** A trace may quote JSON that quotes a URL. */
const deepestQuoting = 3;
/** Frames and traces repeat the same few keys and values. This many are searched only once. */
const mostRemembered = 2000;

/** Edits for the first text of the chain. Line breaks stay, since frames and Markdown rest on them. */
export const maskEdits = (source: MappedText, spans: readonly Span[], spelling = mask): Edit[] =>
  spans.flatMap(({ start, end }) =>
    Array.from(source.text.slice(start, end).matchAll(/[^\r\n]+/g), ({ 0: line, index }) => ({
      ...source.origin({ start: start + index, end: start + index + line.length }),
      text: spelling.repeat(line.length),
    })),
  );

/** Finds secrets in text, and keeps a list of them as they read. */
export class Redactor {
  readonly found = new Map<SecretKind, Set<string>>();
  /** The user ids among them that could also stand elsewhere. */
  readonly userIds = new Set<string>();

  private readonly personal: boolean;
  private readonly patterns: Pattern[];
  private readonly knownNumbers: Pattern[];
  private readonly keptIds: ReadonlySet<string>;
  private readonly withheld: ReadonlySet<string>;
  private readonly remembered = new Map<string, { field: Field; spans: readonly Span[] }>();

  constructor({ redact, words, keptIds = [], known = {}, withheld = [] }: RedactorOptions) {
    this.personal = redact;
    this.keptIds = new Set(keptIds);
    this.withheld = new Set(withheld);
    const personal = [
      ...personalPatterns,
      ...wordPattern('user-id', known['user-id'] ?? []),
      ...markedPatterns(words),
    ];
    this.patterns = [...credentialPatterns, ...(redact ? personal : [])];
    this.knownNumbers = (['number', 'birth-date'] as const).flatMap((kind) =>
      respelledPattern(kind, known[kind] ?? []),
    );
  }

  /** Ascending, and apart. */
  find(text: string, field: Field = 'text'): readonly Span[] {
    const earlier = this.remembered.get(text);
    if (earlier?.field === field) return earlier.spans;
    const spans = this.search(text, field);
    if (this.remembered.size < mostRemembered) this.remembered.set(text, { field, spans });
    return spans;
  }

  /** The text at the same length, so that offsets into it still hold. */
  text(text: string): string {
    const source = unmapped(text);
    return edited(source, maskEdits(source, this.find(text))).text;
  }

  private search(text: string, field: Field): Span[] {
    if (this.withheld.has(text)) return [{ start: 0, end: text.length }];
    const secrets = this.secretsIn(text, field);
    for (const { kind, start, end } of merged(secrets)) {
      const written = text.slice(start, end);
      const isId = kind === 'user-id' || kind === 'token' || kind === 'signed-url';
      const secret = isId ? written : asRead(unmapped(written)).text.replace(/[\n\t]/g, ' ');
      this.found.set(kind, (this.found.get(kind) ?? new Set<string>()).add(secret));
      if (kind === 'user-id' && field !== 'contact') this.userIds.add(secret);
    }
    return merged(secrets.flatMap(({ start, end, visible }) => visible ?? { start, end }));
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
      // The markup stays, so that the redacted answer is drawn as the real one was.
      const read = asRead(folded);
      for (const secret of read.text === folded.text ? [] : this.matches(read.text, field)) {
        const visible = read.visibleOrigins(secret);
        const [start = 0, end = 0] = [visible[0]?.start, visible.at(-1)?.end];
        if (end > start) secrets.push({ kind: secret.kind, start, end, visible });
      }
      const unescaped = unescapeAny(view);
      if (unescaped === view) break;
      view = unescaped;
    }
    return secrets;
  }

  private *matches(folded: string, field: Field): Generator<Secret> {
    yield* matchesOf(this.patterns, folded);
    if (!this.personal) return;
    const text = withoutIds(folded, this.keptIds);
    yield* matchesOf(this.knownNumbers, text);
    if (field === 'reference') return;
    for (const span of findBirthDates(text)) yield { kind: 'birth-date', ...span };
    for (const span of findNumbers(text)) yield { kind: 'number', ...span };
  }
}

function* matchesOf(patterns: readonly Pattern[], text: string): Generator<Secret> {
  for (const [kind, pattern] of patterns) {
    for (const { 0: match, index, indices } of allMatches(text, pattern)) {
      const [start = index, end = index] = indices?.[1] ?? [];
      // An address starts before its sign, and ends with the match.
      yield { kind, start, end: end > index ? end : index + match.length };
    }
  }
}
