import { z } from 'zod';
import type { Category } from '#contract/deployment';
import type { Connection } from '../../deployment/connection';

const service = z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]);
const categories = z.array(z.object({ name: z.string(), children: z.array(service).nullish() }));
const replySchema = z.union([
  categories,
  z.object({ data: categories }).transform(({ data }) => data),
]);

/** In English, since retrieval filters on the English labels. Stock OPEA has no categories. */
export async function fetchCategories(connection: Connection): Promise<Category[]> {
  if (connection.deployment.product === 'opea') return [];
  const reply = await connection.getJson('/api/services/categories?locale=en', replySchema);
  return reply.map(({ name, children }) => ({ name, services: children ?? [] }));
}
