import type { Remote } from 'comlink';
import { definePhrases } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import type { DocumentRecord } from '#contract/documents';
import type { Database } from '../../storage/database';
import { plainFolder, type FolderAccess } from '../../storage/encryption-mark';
import { encryptIndex, isDamagedIndex, removeIndex } from './index-file';
import { openIndex } from './open-index';
import { PassageSearch } from './passage-search';
import { Records } from './records';
import { Texts } from './texts';

const says = definePhrases('index', {
  damaged: 'The index of documents was damaged, and has been cleared.',
  update: 'Bring it up to date again.',
  failed: 'The index of documents cannot be used ({cause}).',
  checkDisk: 'Check that the disk of the data folder has space, then try again.',
});

function queriesOn(database: Database) {
  const texts = new Texts(database);
  const records = new Records(database, texts);
  const search = new PassageSearch(database);
  return {
    listing: records.listing.bind(records),
    document: records.document.bind(records),
    saveCatalogue: records.saveCatalogue.bind(records),
    save: records.save.bind(records),
    settle: records.settle.bind(records),
    remove: records.remove.bind(records),
    clear: records.clear.bind(records),
    sweep: texts.sweep.bind(texts),
    compact: texts.compact.bind(texts),
    beginText: texts.begin.bind(texts),
    addSlice: texts.add.bind(texts),
    /** Most documents are one slice, and then one transaction is enough. */
    finishText(base: string, record: DocumentRecord, last: LastSlice) {
      database.transaction(() => {
        const textId = last.textId ?? texts.begin();
        texts.add(textId, last.number, last.slice);
        records.settle(base, record, { ...last, textId });
      });
    },
    passages: search.passages.bind(search),
    withFigure: search.withFigure.bind(search),
    withPhrase: search.withPhrase.bind(search),
    withAnyTerm: search.withAnyTerm.bind(search),
    withEveryTerm: search.withEveryTerm.bind(search),
  };
}

interface LastSlice {
  textId: number | null;
  number: number;
  slice: string;
  passages: number;
  pagesWithoutText: number[];
}

export type IndexQueries = ReturnType<typeof queriesOn> & { encrypt: (key: string) => void };

/** Runs one job against the index, wherever that is served. */
export type InIndex = <Value>(
  job: (index: Remote<IndexQueries>) => Promise<Value>,
) => Promise<Value>;

/** The index's queries. Damage that one of them meets clears the index. */
export function documentIndex(path: string, access: FolderAccess = plainFolder): IndexQueries {
  let database = openIndex(path, access);
  let queries: Record<string, (...values: never[]) => unknown> = queriesOn(database);

  function fail(error: unknown): never {
    if (isDamagedIndex(error)) {
      database.close();
      removeIndex(path);
      queries = queriesOn((database = openIndex(path, access)));
      refuse('index-damaged', says.damaged, says.update);
    }
    const { code, message } = problemOf(error);
    if (code !== 'unexpected') throw error;
    refuse('index-failed', says.failed({ cause: message }), says.checkDisk);
  }

  function encrypt(key: string): void {
    database.close();
    try {
      encryptIndex(path, key);
      access = { key, locked: null };
    } finally {
      queries = queriesOn((database = openIndex(path, access)));
    }
  }

  const guarded = Object.keys(queries).map((name) => [
    name,
    (...values: never[]) => {
      try {
        return queries[name]?.(...values);
      } catch (error) {
        fail(error);
      }
    },
  ]);
  return { ...Object.fromEntries(guarded), encrypt } as IndexQueries;
}
