import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { sqliteProblem, storeProblems } from './store-problems';

/**
 * Tells whether the process that began some work still lives. Each holds a lock on a file of its
 * own, which the system releases however it dies; a process id could be reused.
 */
export class ProcessLocks {
  private own?: { name: string; lock: DatabaseSync };

  /** With no folder, the store is in memory and has no other process. */
  constructor(private readonly folder: string | null) {}

  self(): string {
    if (!this.folder) return 'self';
    if (!this.own) {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      const name = `${Date.now()}-${randomUUID()}`;
      this.own = { name, lock: lockFile(join(this.folder, name)) };
      this.sweep(this.folder);
    }
    return this.own.name;
  }

  isAlive(name: string): boolean {
    if (!this.folder || name === this.own?.name) return true;
    const path = join(this.folder, name);
    try {
      lockFile(path).close();
    } catch (error) {
      return sqliteProblem(error) === storeProblems.busy;
    }
    removeLock(path);
    return false;
  }

  close(): void {
    if (!this.own || !this.folder) return;
    this.own.lock.close();
    removeLock(join(this.folder, this.own.name));
  }

  /** Removes what crashes left, but spares new files, whose processes may be about to lock them. */
  private sweep(folder: string): void {
    for (const name of readdirSync(folder)) {
      if (parseInt(name) < Date.now() - 60_000) this.isAlive(name);
    }
  }
}

function removeLock(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // Windows keeps a file while another process tries its lock. A later sweep removes it.
  }
}

function lockFile(path: string): DatabaseSync {
  const lock = new DatabaseSync(path);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    throw error;
  }
}
