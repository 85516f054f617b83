import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';
import { chromiumFlags, consoleEnvironment, electronBinary, packageFolder } from '../kit/launch.ts';
import { importBundled } from './bundled.ts';
import { compared, inTurns, reported } from './measurement.ts';

const count = 1000;
const electron = await electronBinary();

function peakMebibytes(pid: number) {
  try {
    return Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  } catch {
    // It ended meanwhile.
    return 0;
  }
}

async function command(words: string[], folder: string, dataFolder: string) {
  const startedAt = performance.now();
  const flags = [...chromiumFlags, '--ozone-platform=headless'];
  const child = spawn(
    electron,
    [...flags, packageFolder, ...words, '--documents', folder, '--json'],
    {
      env: consoleEnvironment(dataFolder),
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, peakMebibytes(child.pid))), 100);
  const [output] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  clearInterval(watch);
  return { ms: performance.now() - startedAt, peak, output };
}

async function index(folder: string, dataFolder: string, expected: number) {
  const { output, ...run } = await command(['documents'], folder, dataFolder);
  const read = output.match(/"unread":null/g)?.length ?? 0;
  if (read !== expected) throw new Error(`${read} of ${expected} documents were read.`);
  return run;
}

/** Indexing a folder of mixed documents, less the command's own start, against bare extraction. */
export async function measureDocuments() {
  const { writeDocuments } = await importBundled('documents');
  const { moduleUrl } = await importBundled('bare-extraction');
  const root = mkdtempSync(join(tmpdir(), 'genie-console-bench-'));
  const scratch = () => mkdtempSync(join(root, 'folder-'));
  try {
    const folder = scratch();
    await writeDocuments(folder, count);
    const peaks: number[] = [];
    async function ours() {
      const start = await index(scratch(), scratch(), 0);
      const { ms, peak } = await index(folder, scratch(), count);
      peaks.push(peak);
      return ms - start.ms;
    }
    async function baseline() {
      const startedAt = performance.now();
      const [url, path] = [moduleUrl, folder].map((value) => JSON.stringify(value));
      const code = `import(${url}).then((bare) => bare.extractBareText(${path}))`;
      await once(new Worker(code, { eval: true }), 'exit');
      return performance.now() - startedAt;
    }
    const [ourRuns, baselineRuns] = await inTurns<number>(3, [ours, baseline]);
    return [compared('documents', ourRuns, baselineRuns), reported('index-memory', peaks, 'MiB')];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** One `explain` among 2,000 indexed documents, less the same command on an empty folder. */
export async function measureExplain() {
  const { writeDocuments } = await importBundled('documents');
  const root = mkdtempSync(join(tmpdir(), 'genie-console-bench-'));
  const [folder, empty, dataFolder] = [0, 1, 2].map(() => mkdtempSync(join(root, 'folder-')));
  try {
    await writeDocuments(folder, 2 * count);
    await index(folder, dataFolder, 2 * count);
    const frames = [
      { type: 'chunk', content: 'Renewing an identity card costs KES 300.' },
      { type: 'metadata', source_documents: [{ document_name: 'Guide 0.pdf', score: 0.9 }] },
      { type: 'done' },
    ];
    const reply = join(root, 'reply.sse');
    writeFileSync(reply, frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join(''));
    const words = ['explain', reply, '--should-say', '350'];
    async function ours() {
      const start = await command(words, empty, dataFolder);
      const { ms, output } = await command(words, folder, dataFolder);
      if (JSON.parse(output).rightDocument === null) throw new Error('No passage was found.');
      return ms - start.ms;
    }
    const [runs] = await inTurns<number>(3, [ours]);
    return [reported('explain', runs, 'ms')];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
