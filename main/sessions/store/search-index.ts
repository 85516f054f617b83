import { isEqual } from 'es-toolkit';
import type { Database } from '../../storage/database';

// Latin, Greek and Cyrillic accents, and Arabic vowel signs and stretching. The marks of Thai
// and Bengali are letters in their own right, and stay.
const accents = /[\u0300-\u036f]|[\u064b-\u065f]|\u0670|\u0640/g;
const word = /[\p{L}\p{N}\p{M}]+/gu;

/** Text as it is searched: without case, accents or variant forms. */
export const foldForSearch = (text: string) =>
  text
    .normalize('NFKD')
    .replace(accents, '')
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[‘’]/g, "'");

function gramsOf(folded: string, sizesFor: (letters: number) => number[]): string[] {
  const grams = new Set<string>();
  for (const found of new Set(folded.match(word))) {
    const letters = Array.from(found);
    for (const size of sizesFor(letters.length)) {
      for (let start = 0; start + size <= letters.length; start++) {
        grams.add(letters.slice(start, start + size).join(''));
      }
    }
  }
  return [...grams];
}

/**
 * An FTS5 query for the turns that may hold this folded text; empty if it has no letters. Grams
 * are only letters and digits, so nothing that was typed can act as an operator.
 */
export const candidateQuery = (folded: string) =>
  gramsOf(folded, (letters) => [Math.min(letters, 3)])
    .map((gram) => `"${gram}"`)
    .join(' ');

type Texts = Record<'turn_text' | 'session_text', string>;

// SQLite's own trigram index cannot serve one or two letters, which is a whole word in Chinese.
const indexedGrams = (texts: Texts) =>
  gramsOf(`${texts.turn_text} ${texts.session_text}`, () => [1, 2, 3]).join(' ');

export function removeFromIndex(database: Database, turnKey: number): void {
  const [texts] = database.all<Texts>(
    'DELETE FROM search_texts WHERE turn_key = :turnKey RETURNING turn_text, session_text',
    { turnKey },
  );
  if (texts) {
    database.run(
      `INSERT INTO search_grams (search_grams, rowid, grams) VALUES ('delete', :turnKey, :grams)`,
      { turnKey, grams: indexedGrams(texts) },
    );
  }
}

/** Indexes a turn with its session's details. Without `turnText`, it keeps the text it had. */
export function indexTurn(database: Database, turnKey: number, turnText?: string): void {
  const [previous] = database.all<Texts>(
    'SELECT turn_text, session_text FROM search_texts WHERE turn_key = :turnKey',
    { turnKey },
  );
  const [session] = database.all<{ text: string }>(
    `SELECT concat_ws(' ', title, ticket, notes,
              (SELECT group_concat(value, ' ') FROM json_each(tags))) AS text
     FROM turns JOIN sessions ON sessions.id = session_id
     WHERE turns.key = :turnKey AND kind != 'suite'`,
    { turnKey },
  );
  if (!session) return;
  const texts = {
    turn_text: turnText === undefined ? (previous?.turn_text ?? '') : foldForSearch(turnText),
    session_text: foldForSearch(session.text),
  };
  if (isEqual({ ...previous }, texts)) return;
  removeFromIndex(database, turnKey);
  database.run('INSERT INTO search_texts VALUES (:turnKey, :turn_text, :session_text)', {
    turnKey,
    ...texts,
  });
  database.run('INSERT INTO search_grams (rowid, grams) VALUES (CAST(:turnKey AS INT), :grams)', {
    turnKey,
    grams: indexedGrams(texts),
  });
}
