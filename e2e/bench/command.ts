import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { chromiumFlags, consoleEnvironment, electronBinary, packageFolder } from '../kit/launch.ts';

const electron = await electronBinary();

function peakMebibytes(pid: number) {
  try {
    return Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
  } catch {
    // It ended meanwhile.
    return 0;
  }
}

/** Runs a command of the built app, and gives its JSON, its time and its main process's peak memory. */
export async function command(dataFolder: string, ...words: string[]) {
  const startedAt = performance.now();
  const flags = [...chromiumFlags, '--ozone-platform=headless'];
  const child = spawn(electron, [...flags, packageFolder, ...words, '--json'], {
    env: consoleEnvironment(dataFolder),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let peak = 0;
  const watch = setInterval(() => (peak = Math.max(peak, peakMebibytes(child.pid))), 100);
  const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  clearInterval(watch);
  return { ms: performance.now() - startedAt, peak, output, code };
}

export async function index(dataFolder: string, folder: string, expected: number) {
  const { output, ...run } = await command(dataFolder, 'documents', '--documents', folder);
  const read = output.match(/"unread":null/g)?.length ?? 0;
  if (read !== expected) throw new Error(`${read} of ${expected} documents were read.`);
  return run;
}

/** The key goes to the keychain, as a user's does. */
export async function encrypt(dataFolder: string) {
  const { code } = await command(dataFolder, 'data', 'encrypt');
  if (code !== 0) throw new Error(`${dataFolder} was not encrypted.`);
}
