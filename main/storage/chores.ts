import { Mutex } from 'es-toolkit';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database';

const sliceMs = 30;
/** Other processes only poll for the write lock, so after each slice it stays free for this share of its time. */
const pauseShare = 0.5;

/** Chores take turns, or one would fill the pauses of another. */
const queues = new WeakMap<Database, Mutex>();

/** A long write, as many small ones. All its state is in the tables, so any process can resume it. */
export interface Chore<Item = unknown> {
  /** Only reads. Undefined when nothing is left. */
  next(): Item | undefined;
  /** Runs in a transaction. Afterwards `next` must no longer give this item. */
  perform(item: Item): void;
}

async function inOneSlice(
  database: Database,
  work: (isOver: () => boolean) => void,
): Promise<void> {
  const queue = queues.get(database) ?? new Mutex();
  queues.set(database, queue);
  await queue.acquire();
  let start: number | undefined;
  const elapsed = () => performance.now() - (start ??= performance.now());
  try {
    if (database.isOpen) database.transaction(() => work(() => elapsed() > sliceMs));
  } finally {
    void sleep(elapsed() * pauseShare).then(() => queue.release());
  }
}

/**
 * Works a chore off in short transactions, between which other calls and other processes get their
 * turn. Gives the number of items done. It ends early if the database is closed.
 */
export async function inSlices<Item>(database: Database, chore: Chore<Item>): Promise<number> {
  let done = 0;
  while (database.isOpen && chore.next() !== undefined) {
    await inOneSlice(database, (isOver) => {
      while (!isOver()) {
        // Asked again under the lock, since another process may have done the item meanwhile.
        const item = chore.next();
        if (item === undefined) return;
        chore.perform(item);
        done++;
      }
    });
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
