import type {
  Catalogue,
  DocumentRecord,
  IndexedDocument,
  Listing,
  Unread,
} from '#contract/documents';
import type { Database } from '../../storage/database';
import type { Texts } from './texts';

interface DocumentRow {
  record: string;
  content: string;
  text_id: number | null;
  unread: string | null;
  passages: number;
  pages_without_text: string;
}

type Facts = Omit<Listing, 'documents'>;

const neverListed: Facts = { listedAt: null, gaps: [], searchesFiles: true, categories: [] };

type Outcome =
  { textId: number; passages: number; pagesWithoutText: number[] } | { unread: Unread };

/** The name is part of it, since it decides the format and is searched with each passage. */
const contentOf = ({ version, restricted, name }: DocumentRecord) =>
  JSON.stringify([version, restricted, name]);

function documentOf(row: DocumentRow): IndexedDocument {
  const whenNoText = row.unread === null ? 'waiting' : 'unread';
  return {
    ...(JSON.parse(row.record) as DocumentRecord),
    reading: row.text_id === null ? whenNoText : 'read',
    unread: JSON.parse(row.unread ?? 'null') as Unread | null,
    passages: row.passages,
    pagesWithoutText: JSON.parse(row.pages_without_text) as number[],
  };
}

/** Which documents each knowledge base has, and how far each has been read. */
export class Records {
  constructor(
    private readonly database: Database,
    private readonly texts: Texts,
  ) {}

  listing(base: string): Listing {
    const sql = 'SELECT * FROM documents WHERE base = :base ORDER BY rowid';
    const documents = this.database.all<DocumentRow>(sql, { base }).map(documentOf);
    const [listed] = this.database.all<{ facts: string }>(
      'SELECT facts FROM bases WHERE key = :base',
      { base },
    );
    return { ...(listed ? (JSON.parse(listed.facts) as Facts) : neverListed), documents };
  }

  document(base: string, id: string): IndexedDocument | null {
    const row = this.row(base, id);
    return row ? documentOf(row) : null;
  }

  /** Drops the documents that the catalogue no longer has. */
  saveCatalogue(base: string, { records, ...rest }: Catalogue): void {
    this.database.transaction(() => {
      const listed = new Set(records.map(({ id }) => id));
      const sql = 'SELECT id FROM documents WHERE base = :base';
      for (const { id } of this.database.all<{ id: string }>(sql, { base })) {
        if (!listed.has(id)) this.remove(base, id);
      }
      for (const record of records) this.save(base, record);
      const facts = JSON.stringify({ ...rest, listedAt: Date.now() } satisfies Facts);
      this.database.run('REPLACE INTO bases VALUES (:base, :facts)', { base, facts });
    });
  }

  /** What was read of it is kept only if its content is the same. */
  save(base: string, document: DocumentRecord): void {
    const { id } = document;
    const [record, content] = [JSON.stringify(document), contentOf(document)];
    this.database.transaction(() => {
      const before = this.row(base, id);
      if (before?.record === record) return;
      if (before && before.content !== content) this.remove(base, id);
      this.database.run(
        `INSERT INTO documents (base, id, record, content) VALUES (:base, :id, :record, :content)
         ON CONFLICT DO UPDATE SET record = :record`,
        { base, id, record, content },
      );
    });
  }

  /** A reading is thrown away if the document was changed or cleared while it was being read. */
  settle(base: string, record: DocumentRecord, outcome: Outcome): void {
    const read = 'unread' in outcome ? null : outcome;
    this.database.transaction(() => {
      const before = this.row(base, record.id);
      if (before?.content !== contentOf(record)) {
        this.texts.discard(read?.textId ?? null);
        return;
      }
      this.texts.discard(before.text_id);
      this.database.run(
        `UPDATE documents
         SET text_id = :textId, unread = :unread, passages = :passages, pages_without_text = :pages
         WHERE base = :base AND id = :id`,
        {
          base,
          id: record.id,
          textId: read?.textId ?? null,
          unread: 'unread' in outcome ? JSON.stringify(outcome.unread) : null,
          passages: read?.passages ?? 0,
          pages: JSON.stringify(read?.pagesWithoutText ?? []),
        },
      );
    });
  }

  remove(base: string, id: string): void {
    this.database.transaction(() => {
      this.texts.discard(this.row(base, id)?.text_id ?? null);
      this.database.run('DELETE FROM documents WHERE base = :base AND id = :id', { base, id });
    });
  }

  /** Removes every knowledge base whose key begins so. */
  clear(prefix: string): void {
    const chosen = (column: string) => `substr(${column}, 1, length(:prefix)) = :prefix`;
    this.database.transaction(() => {
      for (const sql of [
        `UPDATE texts SET begun_at = 0 WHERE id IN (SELECT text_id FROM documents WHERE ${chosen('base')})`,
        `DELETE FROM documents WHERE ${chosen('base')}`,
        `DELETE FROM bases WHERE ${chosen('key')}`,
      ]) {
        this.database.run(sql, { prefix });
      }
    });
  }

  private row(base: string, id: string): DocumentRow | undefined {
    const sql = 'SELECT * FROM documents WHERE base = :base AND id = :id';
    return this.database.all<DocumentRow>(sql, { base, id })[0];
  }
}
