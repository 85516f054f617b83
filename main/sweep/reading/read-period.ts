import { sum } from 'es-toolkit';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Period } from '#contract/sweep';
import {
  fetchStoredQueries,
  type Inspector,
  type StoredQuery,
} from '../../products/genie/stored-queries';
import type { Digest } from '../digest';
import type { SweepStore } from '../store/sweep-tables';
import { stillToRead } from './spans';

const says = definePhrases('sweep-reading', {
  tooMany:
    'This period has {total, number} queries, which is more than the limit of {limit, number}.',
  shorter: 'Choose a shorter period.',
  withheld:
    'The deployment counts {count, plural, one {# query} other {# queries}} in this period that its pages did not list.',
  again: 'Sweep again. What was read is kept.',
});

const pageSize = 100;
/** A stretch with no more queries than this is read again, and not halved further. */
const fewQueries = 3 * pageSize;
/** Reading by offsets gives up after this many passes in a row that brought nothing new. */
const mostIdlePasses = 8;

export interface ReadingParts {
  from: Inspector;
  store: SweepStore;
  source: number;
  digest: (queries: StoredQuery[]) => Promise<Digest[]>;
  onProgress: (done: number, total: number) => void;
}

/** Brings the store's copy of one period up to date, with each query in it once. */
export class PeriodReader {
  private readonly readAt = Date.now();
  private readonly seen = new Set<string>();
  private expected = 0;

  constructor(private readonly parts: ReadingParts) {}

  /** It throws unless the whole period was read. What was read until then is kept. */
  async read(period: Period): Promise<void> {
    const { store, source, onProgress } = this.parts;
    const total = await this.count(period);
    if (total > limits.sweepQueries) {
      refuse('too-many-queries', says.tooMany({ total, limit: limits.sweepQueries }), says.shorter);
    }
    const gaps = stillToRead(period, await store.spans(source));
    const held = await Promise.all([period, ...gaps].map((span) => store.count(source, span)));
    this.expected = total - (held[0] ?? 0) + sum(held.slice(1));
    onProgress(0, this.expected);
    for (const gap of gaps) await this.walk(gap);
    const count = await this.mend(period);
    if (count > 0) refuse('sweep-incomplete', says.withheld({ count }), says.again);
  }

  /** Pages back by time, since offsets shift as queries arrive. The instant at a page's end is read again. */
  private async walk(gap: Period): Promise<void> {
    const { store, source } = this.parts;
    for (let { until } = gap; until > gap.since;) {
      const rest = { since: gap.since, until };
      const { queries, total } = await this.page(rest, 0);
      const [newest, oldest = null] = [queries[0]?.timestamp, queries.at(-1)?.timestamp];
      if (queries.length >= total) until = gap.since;
      else if (oldest === null || oldest < gap.since || oldest >= until) {
        await this.readByOffsets(rest);
        until = gap.since;
      } else if (oldest === newest || oldest === until - 1) {
        await this.readByOffsets({ since: oldest, until: oldest + 1 });
        until = oldest;
      } else until = oldest + 1;
      await store.cover(source, { since: until, until: gap.until, readAt: this.readAt });
    }
    await store.dropUnseen(source, { ...gap, readAt: this.readAt });
  }

  /**
   * Queries of one instant come in no fixed order, so pages may overlap and leave some out. Each
   * further pass cuts the pages elsewhere. Gives the number that never showed.
   */
  private async readByOffsets(span: Period): Promise<number> {
    const listed = new Set<string>();
    let [total, wanted] = [Infinity, Infinity];
    for (let [pass, idle] = [0, 0]; listed.size < total && idle < mostIdlePasses; pass++) {
      const before = listed.size;
      const firstLimit = pageSize - ((pass * 37) % pageSize);
      for (let offset = 0; offset < total && listed.size < total;) {
        const page = await this.page(span, offset, offset === 0 ? firstLimit : pageSize);
        for (const { _key } of page.queries) listed.add(_key);
        total = page.total;
        wanted = Math.min(wanted, total);
        if (page.queries.length === 0) break;
        offset += page.queries.length;
      }
      idle = listed.size > before && listed.size < wanted ? 0 : idle + 1;
    }
    return Math.max(0, wanted - listed.size);
  }

  /**
   * A query carries the time of the citizen's clock, and is listed only once it is answered, so one
   * can appear among those that were read. Halving finds where the deployment counts more than we hold.
   */
  private async mend(span: Period): Promise<number> {
    const { since, until } = span;
    const total = await this.count(span);
    if (total <= (await this.parts.store.count(this.parts.source, span))) return 0;
    if (total <= fewQueries || until - since === 1) return this.readByOffsets(span);
    const middle = Math.floor((since + until) / 2);
    return (
      (await this.mend({ since: middle, until })) + (await this.mend({ since, until: middle }))
    );
  }

  private async count(span: Period): Promise<number> {
    return (await fetchStoredQueries(this.parts.from, { ...span, offset: 0 }, 1)).total;
  }

  private async page(span: Period, offset: number, limit = pageSize) {
    const { from, store, source, digest, onProgress } = this.parts;
    const page = await fetchStoredQueries(from, { ...span, offset }, limit);
    const fresh = page.queries.filter(({ _key }) => !this.seen.has(_key));
    await store.save(source, fresh, await digest(fresh), { ...span, readAt: this.readAt });
    for (const { _key } of fresh) this.seen.add(_key);
    onProgress(this.seen.size, Math.max(this.expected, this.seen.size));
    return page;
  }
}
