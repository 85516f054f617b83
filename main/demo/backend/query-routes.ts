import { z } from 'zod';
import { Refusal } from '../http/replies';
import type { Routes } from '../http/router';
import type { Guard } from './guard';
import { likePattern } from './like-pattern';
import type { StoredQuery } from './stored-query';

/** What cannot be read is dropped without a word, as is any other parameter. */
const number = z.string().min(1).transform(Number).pipe(z.number());
const instant = z.string().transform(Date.parse).pipe(z.number());
const filterSchema = z.object({
  userId: z.string().optional(),
  searchText: z.string().default('').transform(likePattern),
  startDate: instant.catch(-Infinity),
  endDate: instant.catch(Infinity),
  minConfidence: number.catch(-Infinity),
  maxConfidence: number.catch(Infinity),
  limit: number.transform((limit) => Math.min(Math.max(Math.trunc(limit), 1), 100)).catch(50),
  offset: number.transform((offset) => Math.max(Math.trunc(offset), 0)).catch(0),
});

const feedbackSchema = z.object({ rating: z.int().min(1).max(5), comment: z.string().default('') });

function matches(query: StoredQuery, filter: z.infer<typeof filterSchema>): boolean {
  const askedAt = Date.parse(query.timestamp);
  const confidence = query.metadata?.confidence_score ?? -Infinity;
  return (
    query.isAnswered &&
    (!filter.userId || query.userId === filter.userId) &&
    askedAt >= filter.startDate &&
    askedAt <= filter.endDate &&
    confidence >= filter.minConfidence &&
    confidence <= filter.maxConfidence &&
    filter.searchText(query.text)
  );
}

const rowKeys = [
  '_key',
  'userId',
  'timestamp',
  'text',
  'response',
  'responseTime',
  'context',
  'metadata',
  'userFeedback',
  'contextOption',
] as const;

const rowOf = (query: StoredQuery) =>
  Object.fromEntries(rowKeys.map((key) => [key, query[key] ?? null]));

/** The query inspector, and citizens' ratings. */
export function queryRoutes(guard: Guard, allQueries: () => Promise<StoredQuery[]>): Routes {
  async function find(id: string): Promise<StoredQuery> {
    const query = (await allQueries()).find(({ _key }) => _key === id);
    if (!query) throw new Refusal(404, { success: false, message: 'Query not found' });
    return query;
  }

  return {
    'GET /api/admin/queries/inspect': guard.forAdmins(async (call) => {
      const filter = filterSchema.parse(call.query);
      const found = (await allQueries())
        .filter((query) => matches(query, filter))
        .sort((a, b) => Date.parse(b.timestamp) - Date.parse(a.timestamp));
      const [total, { limit, offset }] = [found.length, filter];
      const queries = found.slice(offset, offset + limit).map(rowOf);
      const pages = Math.ceil(total / limit);
      const currentPage = Math.floor(offset / limit) + 1;
      const pagination = { total, limit, offset, pages, currentPage };
      return { success: true, data: { queries, pagination } };
    }),

    'GET /api/admin/queries/inspect/:id': guard.forAdmins(async ({ id }) => {
      const unset = { categoryId: null, serviceId: null, userName: null };
      return { success: true, data: { _id: `queries/${id}`, ...(await find(id)), ...unset } };
    }),

    'POST /api/queries/:id/feedback': guard.forUsers(async ({ id, json }) => {
      const query = await find(id);
      const feedback = feedbackSchema.safeParse(json).data;
      if (!feedback) throw new Refusal(400, { success: false, message: 'A rating is 1 to 5' });
      query.userFeedback = { ...feedback, providedAt: new Date().toISOString() };
      return query;
    }),
  };
}
