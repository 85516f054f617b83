import { z } from 'zod';
import type { Category } from '#contract/deployment';
import type { Connection } from '../../deployment/connection';
import { capabilitiesOf } from '../products';

/** Newer releases redirect this path to their own, so it serves for all. */
export const categoriesPath = '/api/services/categories?locale=en';

/** A name is null where it has no translation. Retrieval filters on `nameEN`, where there is one. */
const named = z.object({ name: z.string().nullish(), nameEN: z.string().nullish() });
const labelOf = ({ name, nameEN }: z.infer<typeof named>) =>
  [nameEN, name].find((each) => each?.trim());

const service = z.union([z.string(), named.transform(labelOf)]).nullable();
const categories = z.array(named.extend({ children: z.array(service).nullish() }).nullable());
const replySchema = z.union([
  categories,
  z.object({ data: categories }).transform(({ data }) => data),
]);

/** In English. Entries with no name are left out, and those that share a name are one. */
export async function fetchCategories(
  connection: Pick<Connection, 'deployment' | 'getJson'>,
): Promise<Category[]> {
  if (!capabilitiesOf(connection.deployment).categories) return [];
  const byName = new Map<string, Set<string>>();
  for (const category of await connection.getJson(categoriesPath, replySchema)) {
    const name = category && labelOf(category);
    if (!name) continue;
    const services = byName.get(name) ?? new Set();
    for (const child of category.children ?? []) if (child?.trim()) services.add(child);
    byName.set(name, services);
  }
  return Array.from(byName, ([name, services]) => ({ name, services: [...services] }));
}
