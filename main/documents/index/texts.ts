import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Database } from '../../storage/database';
import { entriesIn, passagesInSlice } from './entries';

const says = definePhrases('index-size', {
  full: 'The index of documents has reached its limit of {limit, number} GiB.',
  clear: 'Clear the index of a deployment that you no longer need.',
});

export const positions = 2 ** 24;
const abandonedAfterMs = 3_600_000;

/** Writes and erases the passages of one reading of a document, a slice at a time. */
export class Texts {
  constructor(private readonly database: Database) {}

  begin(): number {
    const [size] = this.database.all<{ bytes: number }>(
      `SELECT (page_count - freelist_count) * page_size AS bytes
       FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
    );
    if (size && size.bytes >= limits.indexBytes) {
      refuse('index-full', says.full({ limit: limits.indexBytes / 2 ** 30 }), says.clear);
    }
    const sql = 'INSERT INTO texts (begun_at) VALUES (:now)';
    return Number(this.database.run(sql, { now: Date.now() }).lastInsertRowid);
  }

  add(textId: number, sliceNumber: number, slice: string): void {
    const first = textId * positions + sliceNumber * passagesInSlice;
    const entries = entriesIn(slice);
    this.database.transaction(() => {
      for (const [index, { content, text, context, figures }] of entries.entries()) {
        const id = BigInt(first + index);
        this.database.run('INSERT INTO passages VALUES (:id, :content)', { id, content });
        this.database.run(
          `INSERT INTO passage_words (rowid, text, context, figures)
           VALUES (:id, :text, :context, :figures)`,
          { id, text, context, figures },
        );
      }
    });
  }

  /** Marks a text for `sweep`, at once. */
  discard(textId: number | null): void {
    this.database.run('UPDATE texts SET begun_at = 0 WHERE id = :textId', { textId });
  }

  /** Erases a slice of what no document points at. False once there is no more. */
  sweep(): boolean {
    const loose = this.database.all<{ id: number }>(
      `SELECT id FROM texts WHERE begun_at < :before
       AND NOT EXISTS (SELECT 1 FROM documents WHERE text_id = texts.id) LIMIT 200`,
      { before: Date.now() - abandonedAfterMs },
    );
    if (loose.length === 0) return false;
    this.database.transaction(() => {
      let room = passagesInSlice;
      for (const { id } of loose) {
        room -= this.erase(id, room);
        if (room === 0) return;
        this.database.run('DELETE FROM texts WHERE id = :id', { id });
      }
    });
    return true;
  }

  /** Leaves no word of what was erased in the file, and gives its space back. */
  compact(): boolean {
    const changes = () =>
      this.database.all<{ n: number }>('SELECT total_changes() AS n')[0]?.n ?? 0;
    const before = changes();
    this.database.exec("INSERT INTO passage_words (passage_words, rank) VALUES ('merge', -500)");
    if (changes() - before >= 2) return true;
    this.database.exec('PRAGMA incremental_vacuum; PRAGMA wal_checkpoint(TRUNCATE)');
    return false;
  }

  private erase(textId: number, most: number): number {
    const rows = this.database.all<{ id: number }>(
      `DELETE FROM passages WHERE id IN
         (SELECT id FROM passages WHERE id >= :from AND id < :to LIMIT :most) RETURNING id`,
      { from: textId * positions, to: (textId + 1) * positions, most },
    );
    for (const { id } of rows) {
      this.database.run('DELETE FROM passage_words WHERE rowid = :id', { id: BigInt(id) });
    }
    return rows.length;
  }
}
