import { _electron, type ElectronApplication } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { join } from 'node:path';
import { build } from 'vite';
import { scratchFolder } from '../data-folders.ts';
import { compared, inTurns } from '../measurement.ts';
import { sampleTokens } from '../sample-answer.ts';
import type { RendererName } from './page/stream-answer.tsx';

const LONG_TOKENS = 8_000;
const SHORT_TOKENS = 800;
const RUNS = 3;

async function buildPage(folder: string): Promise<void> {
  await build({
    configFile: false,
    root: join(import.meta.dirname, 'page'),
    base: './',
    logLevel: 'error',
    plugins: [react()],
    build: { outDir: join(folder, 'page') },
  });
}

/** Counts every thread of the page's process: script, style, layout, paint and raster. */
function rendererCpuMs(electron: ElectronApplication): Promise<number> {
  return electron.evaluate(({ app, BrowserWindow }) => {
    const pid = BrowserWindow.getAllWindows()[0]?.webContents.getOSProcessId();
    const seconds = app.getAppMetrics().find((each) => each.pid === pid)?.cpu.cumulativeCPUUsage;
    if (seconds === undefined) throw new Error('Electron reports no CPU time for the page.');
    return seconds * 1000;
  });
}

/** Each run has a new process, so that none gains from code that another has warmed up. */
async function streamOnce(folder: string, name: RendererName, count: number): Promise<number> {
  const electron = await _electron.launch({
    chromiumSandbox: process.getuid?.() !== 0,
    args: [
      join(import.meta.dirname, 'open-page.js'),
      '--disable-gpu',
      `--page=${join(folder, 'page', 'index.html')}`,
      `--user-data-dir=${join(folder, 'profile')}`,
    ],
  });
  try {
    const page = await electron.firstWindow();
    await page.waitForFunction(() => 'prepareStream' in window);
    const tokens = sampleTokens(count);
    const stream = await page.evaluateHandle((run) => window.prepareStream(run.name, run.tokens), {
      name,
      tokens,
    });
    const before = await rendererCpuMs(electron);
    const drawn = await stream.evaluate((start) => start());
    const spent = (await rendererCpuMs(electron)) - before;

    const lastStep = tokens
      .join('')
      .match(/Step \d+:/g)
      ?.at(-1);
    if (!lastStep || !drawn.includes(lastStep))
      throw new Error(`${name} left the answer unfinished.`);
    return spent;
  } finally {
    await electron.close();
  }
}

/** Renderer CPU for one answer, streamed at 8 tokens a frame and kept scrolled to its end. */
export async function measureRender() {
  await using folder = await scratchFolder();
  await buildPage(folder.path);
  const [long, short, streamdown] = await inTurns(RUNS, [
    () => streamOnce(folder.path, 'ours', LONG_TOKENS),
    () => streamOnce(folder.path, 'ours', SHORT_TOKENS),
    () => streamOnce(folder.path, 'streamdown', LONG_TOKENS),
  ]);
  const reactMarkdown = Math.round(await streamOnce(folder.path, 'reactMarkdown', LONG_TOKENS));
  return [
    { ...compared('render', long, streamdown), note: `react-markdown: ${reactMarkdown} ms` },
    compared('render-growth', long, short),
  ];
}
