import { packageFolder } from '../kit/launch.ts';
import { serveAnswers } from './chat-server.ts';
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

/** Until the question box and the list of sessions are drawn, with 100,000 turns stored. */
export async function measureStartup() {
  await using library = await libraryOf(100_000);
  await using empty = await scratchFolder();
  using server = await serveAnswers(library.path, async () => {});
  const [ours, baseline] = await inTurns(9, [
    () => timeUntil(['first-contentful-paint', 'sessions-listed'], packageFolder, library.path),
    () => timeUntil(['first-contentful-paint'], emptyWindow, empty.path),
  ]);
  return [compared('startup', ours, baseline)];
}
