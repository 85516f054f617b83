import type { FindingCode } from '#contract/finding';
import type { Period } from '#contract/sweep';
import { analysisVersion } from '../../analysis/version';
import type { StoredQuery } from '../../products/genie/stored-queries';
import { eachOf, inSlices } from '../../storage/chores';
import type { Database } from '../../storage/database';
import type { Digest } from '../digest';
import type { Span } from '../reading/spans';

export interface Origin {
  id: string;
  address: string;
}

export interface Source extends Period {
  key: number;
  finished: number;
}

/** A user id is `ISSUER#SUBJECT`, and one issuer may go by several addresses. */
export const subjectOf = (userId: string) => userId.slice(userId.lastIndexOf('#') + 1);

export const inPeriod = 'source = :source AND placed_at >= :since AND placed_at < :until';

export const spansOf = (database: Database, source: number) =>
  database.all<Span>(
    'SELECT since, until, read_at AS readAt FROM sweep_spans WHERE source = :source',
    { source },
  );

/** What reading writes, and what it needs to know of earlier readings. */
export function readings(database: Database) {
  const sourceAt = ({ id, address }: Origin): Source | null =>
    database.all<Source>(
      `SELECT key, since, until, finished FROM sweep_sources
       WHERE deployment_id = :id AND address = :address AND NOT discarded`,
      { id, address },
    )[0] ?? null;

  function saveOne(source: number, query: StoredQuery, digest: Digest, span: Span): void {
    const [saved] = database.all<{ key: number }>(
      `INSERT INTO sweep_answers (source, id, read_at, placed_at, user_id, subject, version, digest)
       VALUES (:source, :id, :readAt, :placedAt, :userId, :subject, :analysisVersion, :digest)
       ON CONFLICT (source, id) DO UPDATE SET read_at = max(read_at, :readAt),
         placed_at = coalesce(:askedAt, placed_at),
         user_id = :userId, subject = :subject, version = :analysisVersion, digest = :digest
       RETURNING key`,
      {
        source,
        id: query._key,
        readAt: span.readAt,
        askedAt: query.timestamp,
        placedAt: query.timestamp ?? span.until - 1,
        userId: query.userId,
        subject: query.userId && subjectOf(query.userId),
        analysisVersion,
        digest: JSON.stringify(digest),
      },
    );
    database.run('REPLACE INTO sweep_records (key, record) VALUES (:key, :record)', {
      key: saved?.key ?? null,
      record: JSON.stringify(query),
    });
  }

  return {
    sourceAt,

    /** What was read of the deployment at another address goes with the next erasure. */
    begin: (origin: Origin, period: Period): number =>
      database.transaction(() => {
        const values = { id: origin.id, address: origin.address, ...period };
        database.run(
          'UPDATE sweep_sources SET discarded = 1 WHERE deployment_id = :id AND address != :address',
          values,
        );
        const { lastInsertRowid } = database.run(
          `INSERT INTO sweep_sources (key, deployment_id, address, since, until)
           VALUES (:key, :id, :address, :since, :until)
           ON CONFLICT DO UPDATE SET since = :since, until = :until, finished = 0`,
          { ...values, key: sourceAt(origin)?.key ?? null },
        );
        return sourceAt(origin)?.key ?? Number(lastInsertRowid);
      }),

    finish(source: number, period: Period): void {
      database.run(
        'UPDATE sweep_sources SET finished = 1 WHERE key = :source AND since = :since AND until = :until',
        { source, ...period },
      );
    },

    forget(id: string): void {
      database.run('UPDATE sweep_sources SET discarded = 1 WHERE deployment_id = :id', { id });
      database.run('DELETE FROM sweep_staff WHERE deployment_id = :id', { id });
    },

    markStaff(id: string, userId: string, isStaff: boolean): void {
      database.run(
        isStaff
          ? 'INSERT OR IGNORE INTO sweep_staff VALUES (:id, :subject)'
          : 'DELETE FROM sweep_staff WHERE deployment_id = :id AND subject = :subject',
        { id, subject: subjectOf(userId) },
      );
    },

    spans: (source: number) => spansOf(database, source),

    /** A span grows back in time as its reading goes on. */
    cover(source: number, span: Span): void {
      database.run('REPLACE INTO sweep_spans VALUES (:source, :since, :until, :readAt)', {
        source,
        ...span,
      });
    },

    count: (source: number, period: Period): number =>
      database.all<{ count: number }>(
        `SELECT count(*) AS count FROM sweep_answers WHERE ${inPeriod}`,
        { source, ...period },
      )[0]?.count ?? 0,

    save(source: number, queries: StoredQuery[], digests: Digest[], span: Span): void {
      database.transaction(() => {
        for (const [index, query] of queries.entries()) {
          if (digests[index]) saveOne(source, query, digests[index], span);
        }
      });
    },

    /** Drops what the deployment no longer listed when this span was read. */
    async dropUnseen(source: number, span: Span): Promise<void> {
      const unseen = database.all<{ key: number }>(
        `SELECT key FROM sweep_answers WHERE ${inPeriod} AND read_at < :readAt`,
        { source, ...span },
      );
      await inSlices(
        database,
        eachOf(unseen, (row) => database.run('DELETE FROM sweep_answers WHERE key = :key', row)),
      );
    },

    saveSupport(key: number, codes: FindingCode[]): void {
      database.run('UPDATE sweep_answers SET unsupported = :codes WHERE key = :key', {
        key,
        codes: JSON.stringify(codes),
      });
    },
  };
}
