import { languageNames } from '#contract/languages';
import { definePhrases, type Words } from '#contract/phrase';
import { word } from '#contract/word';
import { quoted, refuseAt } from './refuse-at';

const says = definePhrases('questionSettings', {
  notLanguage: '{written} is not a language.',
  writeCode: 'Write a code such as EN or FR, or leave it empty.',
});

/** The server compares labels exactly, so a stray or no-break space would filter everything out. */
export const tidyLabel = (label: string) => label.replace(/\s+/g, ' ').trim();

const codesByName = new Map(
  Object.entries(languageNames).map(([code, name]) => [word(name).toUpperCase(), code]),
);

/** "fr", "fr_FR" or "French". GENIE.AI knows its own languages only without a region. */
export function languageAt(place: Words, written: string): string | null {
  const word = written.normalize('NFKC').trim().toUpperCase();
  if (word === '' || word === 'AUTO') return null;
  const code = codesByName.get(word) ?? /^([A-Z]{2,3})(?:[-_][A-Z\d]{2,8})?$/.exec(word)?.[1];
  if (code && (code.length === 2 || code in languageNames)) return code;
  refuseAt(place, says.notLanguage({ written: quoted(written) }), says.writeCode);
}
