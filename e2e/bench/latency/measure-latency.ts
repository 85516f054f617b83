import { _electron, expect, type Page } from '@playwright/test';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '../../kit/asking.ts';
import {
  chromiumFlags,
  consoleEnvironment,
  electronBinary,
  launchConsole,
} from '../../kit/launch.ts';
import { serveAnswers } from '../chat-server.ts';
import { libraryOf, scratchFolder } from '../data-folders.ts';
import { compared, inTurns } from '../measurement.ts';
import { sampleSearches } from '../sample-turns.ts';
import { TwoStreams } from './two-streams.ts';

const KEY_EVERY_MS = 120;

/** A second deployment at the same address, so that both can be asked at once. */
async function addTwinDeployment(dataFolder: string): Promise<void> {
  const file = join(dataFolder, 'deployments.json');
  const saved = JSON.parse(await readFile(file, 'utf8'));
  saved.deployments.push({ ...saved.deployments[0], id: 'twin', name: 'Twin' });
  await writeFile(file, JSON.stringify(saved));
}

async function keepSearching(page: Page, signal: AbortSignal): Promise<void> {
  for (const text of sampleSearches) {
    await page.keyboard.press('ControlOrMeta+A');
    for (const key of text) {
      if (signal.aborted) return;
      await Promise.all([page.keyboard.insertText(key), sleep(KEY_EVERY_MS)]);
    }
  }
}

/** Two re-runs stream side by side in Replay, while the library is searched for another session. */
async function inConsole(page: Page, streams: TwoStreams): Promise<number> {
  await page.getByRole('button', { name: 'More ways to send it again' }).click();
  await page.getByRole('menuitem', { name: 'On two deployments at once…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Send', exact: true }).click();
  await expect(page.locator('.replay-pane article[aria-busy=true]')).toHaveCount(2);
  await page.getByTitle('Choose another session for B').click();
  await page.getByRole('searchbox', { name: 'Search the library' }).focus();
  const typing = new AbortController();
  const typed = keepSearching(page, typing.signal);
  const latency = await streams.latencyIn(page, '.markdown');
  typing.abort();
  await typed;
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('status', { name: 'Comparison' })).toHaveAttribute(
    'aria-busy',
    'false',
  );
  return latency;
}

async function inBareWindow(address: string, streams: TwoStreams): Promise<number> {
  await using folder = await scratchFolder();
  await using electron = await _electron.launch({
    executablePath: await electronBinary(),
    args: [...chromiumFlags, join(import.meta.dirname, 'bare-relay.js'), `--server=${address}`],
    chromiumSandbox: !chromiumFlags.includes('--no-sandbox'),
    env: consoleEnvironment(folder.path),
  });
  const page = await electron.firstWindow();
  // Until the work of its start is over.
  await sleep(1000);
  return await streams.latencyIn(page, ':scope');
}

/** From a frame's write to the socket until it is painted (p95), against a bare relay. */
export async function measureLatency() {
  await using folder = await libraryOf(100_000);
  const streams = new TwoStreams();
  using server = await serveAnswers(folder.path, async (write, number) =>
    number === 0 ? write('The answer to send again.') : streams.answer(write),
  );
  await addTwinDeployment(folder.path);
  await using app = await launchConsole({ dataFolder: folder.path });
  await ask(app.page, 'How do I renew my identity card?');
  const [ours, bare] = await inTurns(5, [
    () => inConsole(app.page, streams),
    () => inBareWindow(server.address, streams),
  ]);
  return [compared('latency', ours, bare)];
}
