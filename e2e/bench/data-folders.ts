import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFolder } from '../kit/launch.ts';
import { importBundled } from './bundled.ts';

export async function scratchFolder() {
  const path = await mkdtemp(join(tmpdir(), 'genie-bench-'));
  const remove = () => rm(path, { recursive: true, force: true, maxRetries: 5 });
  return { path, [Symbol.asyncDispose]: remove };
}

/** A data folder with this many turns. They take minutes to save, so a copy is kept. */
export async function libraryOf(turnCount: number) {
  const kept = join(packageFolder, `node_modules/.cache/bench/library-${turnCount}`);
  if (!existsSync(kept)) {
    console.error(`Saving ${turnCount} turns in ${kept}…`);
    const unfinished = `${kept}-unfinished`;
    await rm(unfinished, { recursive: true, force: true });
    await mkdir(unfinished, { recursive: true });
    await (await importBundled('fill-library')).fillLibrary(unfinished, turnCount);
    await rename(unfinished, kept);
  }
  const folder = await scratchFolder();
  await cp(kept, folder.path, { recursive: true });
  return folder;
}
