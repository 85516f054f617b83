import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database';

const sliceMs = 30;
/** Other processes only poll for the write lock, so it must stay free for a good share of the time. */
const pauseMs = 15;

/** A long write, as many small ones. All its state is in the tables, so any process can resume it. */
export interface Chore<Item = unknown> {
  /** Only reads. Undefined when nothing is left. */
  next(): Item | undefined;
  /** Runs in a transaction. Afterwards `next` must no longer give this item. */
  perform(item: Item): void;
}

/**
 * Works a chore off in short transactions, between which other calls and other processes get their
 * turn. Gives the number of items done. It ends early if the database is closed.
 */
export async function inSlices<Item>(database: Database, chore: Chore<Item>): Promise<number> {
  let done = 0;

  function sliceFinishesIt(): boolean {
    const end = performance.now() + sliceMs;
    // Asked again under the lock, since another process may have done the item meanwhile.
    for (let item = chore.next(); item !== undefined; item = chore.next()) {
      chore.perform(item);
      done++;
      if (performance.now() > end) return false;
    }
    return true;
  }

  while (database.isOpen && chore.next() !== undefined) {
    if (database.transaction(sliceFinishesIt)) break;
    await sleep(pauseMs);
  }
  return done;
}

/** The chore of working through a list. */
export function eachOf<Item>(items: readonly Item[], perform: (item: Item) => void): Chore<Item> {
  let index = 0;
  return {
    next: () => items[index],
    perform(item) {
      perform(item);
      index++;
    },
  };
}
