import { z } from 'zod';
import { Refusal } from '../http/replies';
import type { Routes } from '../http/router';
import type { Guard } from './guard';
import type { StoredQuery } from './stored-query';

const filterSchema = z.object({
  userId: z.string().optional(),
  searchText: z.string().toLowerCase().default(''),
  startDate: z.coerce.date().optional(),
  endDate: z.coerce.date().optional(),
  minConfidence: z.coerce.number().default(-Infinity),
  maxConfidence: z.coerce.number().default(Infinity),
  limit: z.coerce.number().int().positive().default(50),
  offset: z.coerce.number().int().nonnegative().default(0),
});

const feedbackSchema = z.object({ rating: z.int().min(1).max(5), comment: z.string().default('') });

function parse<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  throw new Refusal(400, { success: false, message: z.prettifyError(result.error) });
}

function matches(query: StoredQuery, filter: z.infer<typeof filterSchema>): boolean {
  const askedAt = new Date(query.timestamp);
  const confidence = query.metadata.confidence_score;
  return (
    (!filter.userId || query.userId === filter.userId) &&
    query.text.toLowerCase().includes(filter.searchText) &&
    askedAt >= (filter.startDate ?? askedAt) &&
    askedAt <= (filter.endDate ?? askedAt) &&
    confidence >= filter.minConfidence &&
    confidence <= filter.maxConfidence
  );
}

/** The query inspector, and citizens' ratings. */
export function queryRoutes(guard: Guard, queries: StoredQuery[]): Routes {
  function find(id: string): StoredQuery {
    const query = queries.find(({ _key }) => _key === id);
    if (!query) throw new Refusal(404, { success: false, message: 'Query not found' });
    return query;
  }

  return {
    'GET /api/admin/queries/inspect': async (call) => {
      await guard.admin(call);
      const filter = parse(filterSchema, call.query);
      const found = queries
        .filter((query) => matches(query, filter))
        .sort((a, b) => b.timestamp.localeCompare(a.timestamp));
      const [total, limit, offset] = [found.length, Math.min(filter.limit, 100), filter.offset];
      const rows = found.slice(offset, offset + limit).map((query) => {
        const { messages, sessionId, ...row } = query;
        return row;
      });
      const pages = Math.ceil(total / limit);
      const currentPage = Math.floor(offset / limit) + 1;
      const pagination = { total, limit, offset, pages, currentPage };
      return { success: true, data: { queries: rows, pagination } };
    },

    'GET /api/admin/queries/inspect/:id': async (call) => {
      await guard.admin(call);
      return { success: true, data: { ...find(call.id), userName: null } };
    },

    'POST /api/queries/:id/feedback': async (call) => {
      await guard.user(call);
      const query = find(call.id);
      const providedAt = new Date().toISOString();
      query.userFeedback = { ...parse(feedbackSchema, call.json), providedAt };
      return query;
    },
  };
}
