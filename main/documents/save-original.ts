import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { whyFileFailed } from '../runtime/file-problems';
import { isViewable, safeFileName } from './document-names';
import type { KnowledgeBase } from './knowledge-base';

const says = definePhrases('original', {
  notSaved: 'The document could not be saved in {folder}: {why}.',
  checkFolder: 'Check that the folder can be written to and has space.',
});

async function claimPath(folder: string, name: string) {
  const { name: stem, ext } = parse(name);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? name : `${stem} (${copy})${ext}`);
    try {
      await (await open(path, 'wx', 0o600)).close();
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

/** Office opens a file with this mark in Protected View. Not every file system can hold one. */
async function markAsDownloaded(path: string) {
  if (process.platform !== 'win32') return;
  const mark = '[ZoneTransfer]\r\nZoneId=3\r\n';
  await writeFile(`${path}:Zone.Identifier`, mark).catch(() => undefined);
}

/** Saves a document's file in `folder`, never over another. One that is on disk stays where it is. */
export async function saveOriginal(base: KnowledgeBase, id: string, folder: string) {
  const document = await base.required(id);
  const name = safeFileName(document.concept ? `${document.name}.md` : document.name);
  const viewable = isViewable(name);
  if (base.folder !== null)
    return { path: join(base.folder, document.id), viewable: isViewable(document.id) };
  const bytes = await base.bytesOf(document);
  let path: string | undefined;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    path = await claimPath(folder, name);
    await writeFileAtomic(path, Buffer.from(bytes), { mode: 0o600 });
    await markAsDownloaded(path);
    return { path, viewable };
  } catch (error) {
    if (path) await rm(path, { force: true });
    refuse('not-saved', says.notSaved({ folder, why: whyFileFailed(error) }), says.checkFolder);
  }
}
