import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { root } from '../setup/project.mjs';
import { say } from '../setup/script.mjs';

/** @typedef {{ name: string, args: string[] }} NodeCommand */

/** @type {(command: NodeCommand, signal: AbortSignal) => Promise<boolean>} */
async function passes({ name, args }, signal) {
  const started = performance.now();
  const child = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
  signal.addEventListener('abort', () => child.kill());
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => output.push(data));
  const [code] = await once(child, 'close');
  const seconds = Math.round((performance.now() - started) / 1000);
  say(`${name} ${code === 0 ? 'passed' : 'failed'} in ${seconds} s`);
  process.stdout.write(Buffer.concat(output));
  return code === 0;
}

/**
 * Runs every command, one on each core, and prints the output of each in one piece when it ends.
 * @param {NodeCommand[]} commands
 * @returns {Promise<boolean>} Whether all of them passed.
 */
export async function runTogether(commands) {
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const waiting = commands.values();
  /** @type {string[]} */
  const failed = [];
  async function work() {
    for (const command of waiting) {
      if (stopping.signal.aborted) return;
      if (!(await passes(command, stopping.signal))) failed.push(command.name);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (failed.length > 0) say(`These failed: ${failed.join(', ')}.`);
  return failed.length === 0 && !stopping.signal.aborted;
}
