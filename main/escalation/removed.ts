import { secretCounts, type EscalationPreview, type SecretKind } from '#contract/escalation';
import { asRead } from '../analysis/redaction/as-read';
import { fold } from '../analysis/redaction/fold';
import { unmapped } from '../analysis/redaction/mapped-text';
import { respelledPattern } from '../analysis/redaction/patterns';

const mostExamples = 20;
const longestExample = 100;
const mostChecked = 500;

/** A short id, or an everyday word that is also a name, stands in honest text too. */
const isTelling = (kind: SecretKind, secret: string) =>
  kind === 'word' ? /\s/.test(secret) : ['email', 'number', 'birth-date'].includes(kind);

export type Removal = Pick<EscalationPreview, 'removed' | 'stillReadable'>;

/**
 * Calls a secret removed only if its letters and digits, in any spacing, are in none of the finished
 * copy's texts. That depends on none of the rules by which it was found.
 */
export function removalOf(
  found: ReadonlyMap<SecretKind, ReadonlySet<string>>,
  finishedTexts: readonly string[],
): Removal {
  const texts = finishedTexts.map((text) => asRead(fold(unmapped(text))).text);
  const removal: Removal = { removed: [], stillReadable: [] };
  for (const kind of Object.keys(secretCounts) as SecretKind[]) {
    const anyIsLeft = (secrets: string[]) =>
      respelledPattern(kind, secrets).some(([, pattern]) =>
        texts.some((text) => text.search(pattern) >= 0),
      );
    const secrets = [...(found.get(kind) ?? [])];
    const telling = secrets.filter((secret) => isTelling(kind, secret)).slice(0, mostChecked);
    const left = anyIsLeft(telling) ? telling.filter((secret) => anyIsLeft([secret])) : [];
    const gone = secrets.filter((secret) => !left.includes(secret));
    const shown = kind === 'token' || kind === 'signed-url' ? [] : gone.slice(0, mostExamples);
    const examples = shown.map((secret) => secret.slice(0, longestExample));
    if (gone.length > 0) removal.removed.push({ kind, count: gone.length, examples });
    removal.stillReadable.push(...left);
  }
  return removal;
}
