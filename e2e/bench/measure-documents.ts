import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { importBundled } from './bundled.ts';
import { command, index } from './command.ts';
import { compared, inTurns, reported } from './measurement.ts';

const count = 1000;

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
      const { ms, peak } = await index(scratch(), folder, count);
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
    await index(dataFolder, folder, 2 * count);
    const frames = [
      { type: 'chunk', content: 'Renewing an identity card costs KES 300.' },
      { type: 'metadata', source_documents: [{ document_name: 'Guide 0.pdf', score: 0.9 }] },
      { type: 'done' },
    ];
    const reply = join(root, 'reply.sse');
    writeFileSync(reply, frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join(''));
    const words = ['explain', reply, '--should-say', '350', '--documents'];
    async function ours() {
      const start = await command(dataFolder, ...words, empty);
      const { ms, output } = await command(dataFolder, ...words, folder);
      if (JSON.parse(output).rightDocument === null) throw new Error('No passage was found.');
      return ms - start.ms;
    }
    const [runs] = await inTurns<number>(3, [ours]);
    return [reported('explain', runs, 'ms')];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
