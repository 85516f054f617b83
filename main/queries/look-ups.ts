import type { CitizenSearch, QueryFilter, QueryPage } from '#contract/queries';
import type { AccessLog } from '../access-log/access-log';
import type { Connection } from '../deployment/connection';
import type { Library } from '../sessions/library';
import { findCitizens } from '../products/genie/find-citizens';
import { lookedUpSession } from './looked-up-session';
import { fetchStoredQuery, searchStoredQueries } from '../products/genie/stored-queries';

/** A person's look-ups of stored queries, each of which goes into the access log. */
export class LookUps {
  constructor(
    private readonly library: Pick<Library, 'add'>,
    private readonly accessLog: Pick<AccessLog, 'record'>,
  ) {}

  async search(on: Connection, filter: QueryFilter): Promise<QueryPage> {
    const page = await searchStoredQueries(on, filter);
    await this.accessLog.record('search', {
      on,
      userIds: [filter.userId, ...page.queries.map(({ userId }) => userId)],
      ids: page.queries.map(({ id }) => id),
      count: page.queries.length,
    });
    return page;
  }

  async findCitizens(on: Connection, term: string): Promise<CitizenSearch> {
    const found = await findCitizens(on, term);
    const userIds = found.citizens.map(({ userId }) => userId);
    if (!found.problem)
      await this.accessLog.record('find-citizens', { on, userIds, count: userIds.length });
    return found;
  }

  /** Saves a stored query as a session, once, and gives that session's id. */
  async open(on: Connection, id: string): Promise<string> {
    const query = await fetchStoredQuery(on, id);
    await this.accessLog.record('look-up', { on, userIds: [query.userId], ids: [id], count: 1 });
    return (await this.library.add(lookedUpSession(query, on.deployment))).id;
  }
}
