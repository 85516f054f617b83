import { z } from 'zod';
import { definePhrases } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import { queriesPerPage, queryIdSchema, typedQueryId } from '#contract/queries';
import type { QueryFilter, QueryListing, QueryPage } from '#contract/queries';
import { envelopeIn } from '../../protocol/read-envelope';
import type { Connection } from '../../deployment/connection';
import { capabilitiesOf } from '../products';
import { answerPreview } from './answer-preview';

const says = definePhrases('storedQueries', {
  noneStored: '{name} is stock OPEA, which stores no queries.',
  importInstead: 'Import a HAR file or a raw stream instead.',
  needsAdmin:
    'Reading stored queries needs the realm role “admin”, and {name} refused your account (403).',
  askForRole:
    'Ask the Keycloak administrator for that role, then sign in again. Importing a HAR file needs no role.',
});

const inspector = '/api/admin/queries/inspect';

/** Records were written by several releases, so an odd field must not hide the rest. */
const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.nullable().catch(null);

const storedQuerySchema = z.object({
  _key: z.union([z.string(), z.number()]).transform(String),
  userId: lenient(z.string()),
  sessionId: lenient(z.string()),
  timestamp: lenient(
    z
      .union([z.string(), z.number()])
      .transform((stamp) => new Date(stamp).getTime())
      .pipe(z.number().min(0).max(Date.UTC(9999, 0))),
  ),
  text: z.string().catch(''),
  messages: lenient(z.array(z.unknown())),
  context: lenient(z.looseObject({ language: z.string().optional().catch(undefined) })),
  response: lenient(z.string()),
  responseTime: lenient(z.number()),
  metadata: z.unknown().optional(),
  userFeedback: lenient(z.object({ rating: lenient(z.number()), comment: z.string().catch('') })),
});
export type StoredQuery = z.infer<typeof storedQuerySchema>;

const oneSchema = z.object({ data: storedQuerySchema });
const pageSchema = z.object({
  data: z.object({
    queries: z.array(storedQuerySchema),
    pagination: z.object({ total: z.int().nonnegative() }),
  }),
});

export type Inspector = Pick<Connection, 'deployment' | 'getJson'>;

async function inspect<Schema extends z.ZodType>(from: Inspector, path: string, schema: Schema) {
  const { name } = from.deployment;
  if (!capabilitiesOf(from.deployment).storedQueries) {
    refuse('no-stored-queries', says.noneStored({ name }), says.importInstead);
  }
  try {
    return await from.getJson(inspector + path, schema);
  } catch (error) {
    if (problemOf(error).code !== 'forbidden') throw error;
    return refuse('forbidden', says.needsAdmin({ name }), says.askForRole);
  }
}

/** The whole record, with the conversation before it. */
export const fetchStoredQuery = async (from: Inspector, id: string): Promise<StoredQuery> =>
  (await inspect(from, `/${encodeURIComponent(id)}`, oneSchema)).data;

function listingOf(query: StoredQuery): QueryListing {
  const envelope = envelopeIn({ metadata: query.metadata });
  return {
    id: query._key,
    userId: query.userId,
    askedAt: query.timestamp,
    question: query.text,
    answerStart: query.response && answerPreview(query.response),
    language: query.context?.language?.toUpperCase() ?? null,
    confidence: envelope?.confidence ?? null,
    sourceCount: envelope?.sources.length ?? null,
    feedback: query.userFeedback,
  };
}

async function findById(from: Inspector, id: string): Promise<QueryPage> {
  try {
    return { queries: [listingOf(await fetchStoredQuery(from, id))], offset: 0, total: 1 };
  } catch (error) {
    if (problemOf(error).code !== 'not-found') throw error;
    // A release with no inspector answers 404 too, and then this fails with the right words.
    await inspect(from, '?limit=1', pageSchema);
    return { queries: [], offset: 0, total: 0 };
  }
}

const isoDate = (epochMs?: number) =>
  epochMs === undefined ? undefined : new Date(epochMs).toISOString();

/** Answered queries, newest first, without the conversations before them. */
export async function fetchStoredQueries(from: Inspector, filter: QueryFilter, limit: number) {
  const options = Object.entries({
    searchText: filter.text,
    userId: filter.userId,
    startDate: isoDate(filter.since),
    endDate: isoDate(filter.until && filter.until - 1),
    minConfidence: filter.minConfidence,
    maxConfidence: filter.maxConfidence,
    limit,
    offset: filter.offset,
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  const { data } = await inspect(from, `?${new URLSearchParams(options).toString()}`, pageSchema);
  return { queries: data.queries, total: data.pagination.total };
}

async function fetchPage(from: Inspector, filter: QueryFilter): Promise<QueryPage> {
  const { queries, total } = await fetchStoredQueries(from, filter, queriesPerPage);
  return { queries: queries.map(listingOf), offset: filter.offset, total };
}

/** A whole user id is `ISSUER#SUBJECT`. The issuer in the records may not be the address that we sign in at. */
async function likelyIssuers(from: Inspector): Promise<Set<string>> {
  const { queries } = await fetchPage(from, { offset: 0 });
  const seen = queries.flatMap(({ userId }) => userId?.match(/^(.+)#/)?.[1] ?? []);
  return new Set(seen.concat(from.deployment.signIn?.issuer ?? []));
}

/**
 * A page of answered queries, newest first. A user id may be whole, or short as a row shows it.
 * Text that no question has is tried as a query id.
 */
export async function searchStoredQueries(
  from: Inspector,
  filter: QueryFilter,
): Promise<QueryPage> {
  if (filter.id) return findById(from, filter.id);
  const asTyped = await fetchPage(from, filter);
  const id = typedQueryId(filter.text ?? '');
  if (
    asTyped.total === 0 &&
    /\d/.test(id) &&
    queryIdSchema.safeParse(id).success &&
    !id.includes('@')
  )
    return findById(from, id);
  if (asTyped.total > 0 || !filter.userId || filter.userId.includes('#')) return asTyped;
  for (const issuer of await likelyIssuers(from)) {
    const page = await fetchPage(from, { ...filter, userId: `${issuer}#${filter.userId}` });
    if (page.total > 0) return page;
  }
  return asTyped;
}
