import { z } from 'zod';
import { problemOf } from '#contract/problem';
import type { CitizenSearch } from '#contract/queries';
import type { Inspector } from './stored-queries';

const mostCitizens = 8;

const text = z.string().nullable().catch(null);
const usersSchema = z.object({
  users: z.array(z.object({ sub: text, fullName: text, loginName: text, email: text })),
});

/** The accounts with this in their name or e-mail address. In some builds the route always fails. */
export async function findCitizens(from: Inspector, term: string): Promise<CitizenSearch> {
  const field = term.includes('@') ? 'email' : 'all';
  const options = new URLSearchParams({ term, field, limit: '100' }).toString();
  try {
    const { users } = await from.getJson(`/api/admin/users/search?${options}`, usersSchema);
    // The server also matches roles, and takes _ and % for wildcards.
    const hasTerm = (value: string | null) => value?.toLowerCase().includes(term.toLowerCase());
    const citizens = users.flatMap(({ sub, fullName, loginName, email }) =>
      sub && [fullName, loginName, email].some(hasTerm)
        ? { userId: sub, name: fullName || loginName, email }
        : [],
    );
    return { citizens: citizens.slice(0, mostCitizens), problem: null };
  } catch (error) {
    return { citizens: [], problem: problemOf(error) };
  }
}
