import { packageFolder } from '../kit/launch.ts';
import { importBundled } from './bundled.ts';
import { serveAnswers } from './chat-server.ts';
import { encrypt, index } from './command.ts';
import { libraryOf, scratchFolder } from './data-folders.ts';
import { compared, inTurns } from './measurement.ts';
import { emptyWindow, plainLaunch } from './plain-launch.ts';

/** From the launch until the latest of these entries in the page's own timeline. */
async function timeUntil(entries: string[], appPath: string, dataFolder: string): Promise<number> {
  await using app = await plainLaunch(appPath, dataFolder);
  const usable = await app.page.waitForFunction((names) => {
    const times = names.map((name) => performance.getEntriesByName(name)[0]?.startTime);
    return performance.timeOrigin + Math.max(...times);
  }, entries);
  return (await usable.jsonValue()) - app.launchedAt;
}

/** 100,000 turns, a sweep of 100,000 queries and an index of 2,000 documents, all encrypted. */
async function fullFolder() {
  const folder = await libraryOf(100_000);
  await using documents = await scratchFolder();
  await (await importBundled('sweep')).timeSweep(100_000, folder.path);
  await (await importBundled('documents')).writeDocuments(documents.path, 2000);
  await index(folder.path, documents.path, 2000);
  await encrypt(folder.path);
  return folder;
}

/** Until the question box and the list of sessions are drawn. */
export async function measureStartup() {
  await using library = await fullFolder();
  await using empty = await scratchFolder();
  using server = await serveAnswers(library.path, async () => {});
  const [ours, baseline] = await inTurns(9, [
    () => timeUntil(['first-contentful-paint', 'sessions-listed'], packageFolder, library.path),
    () => timeUntil(['first-contentful-paint'], emptyWindow, empty.path),
  ]);
  return [compared('startup', ours, baseline)];
}
