import { _electron, type ElectronApplication } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import type { RendererName } from './page/stream-answer.tsx';
import { sampleTokens } from './sample-answer.ts';

const LONG_TOKENS = 8_000;
const SHORT_TOKENS = 800;
const RUNS = 3;

interface Measurement {
  name: string;
  ours: number;
  baseline: number;
  ratio: number;
  unit: string;
  note?: string;
}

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

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

function compare(name: string, ourRuns: number[], baselineRuns: number[], note: string) {
  const ours = median(ourRuns);
  const baseline = median(baselineRuns);
  return { name, ours, baseline, ratio: ours / baseline, unit: 'ms', note };
}

/** Renderer CPU for one answer, streamed at 8 tokens a frame and kept scrolled to its end. */
export async function measureRender(): Promise<Measurement[]> {
  const folder = await mkdtemp(join(tmpdir(), 'genie-render-'));
  try {
    await buildPage(folder);
    const long: number[] = [];
    const short: number[] = [];
    const streamdown: number[] = [];
    // In turns, so that a busy spell on the machine falls on all alike.
    for (let run = 0; run < RUNS; run++) {
      long.push(await streamOnce(folder, 'ours', LONG_TOKENS));
      short.push(await streamOnce(folder, 'ours', SHORT_TOKENS));
      streamdown.push(await streamOnce(folder, 'streamdown', LONG_TOKENS));
    }
    const reactMarkdown = Math.round(await streamOnce(folder, 'reactMarkdown', LONG_TOKENS));
    const note = `against Streamdown without its styles; react-markdown, one run: ${reactMarkdown} ms`;
    return [
      compare('render', long, streamdown, note),
      compare('render-growth', long, short, `${LONG_TOKENS} tokens against ${SHORT_TOKENS}`),
    ];
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
