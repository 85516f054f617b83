import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { exposedListeners } from './ports';

const startLimitMs = 10 * 60_000;

/** A readiness check: the address answers with a success. */
export const answers = (url: string) => async () =>
  (await fetch(url, { signal: AbortSignal.timeout(10_000) })).ok;

/** A readiness check: the port of 127.0.0.1 takes a connection. */
export const listens = (port: number) => async () => {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
  return true;
};

interface Start {
  /** Is given the program's working folder: an empty one, which `stop` removes. */
  command: (folder: string) => string[];
  ready: () => Promise<boolean>;
  env?: Record<string, string | undefined>;
}

/** Starts a one-process server, waits until it is ready, and fails if it listens beyond 127.0.0.1. */
export async function startProgram({ command, ready, env }: Start) {
  const folder = mkdtempSync(join(tmpdir(), 'genie-console-interop-'));
  const words = command(folder);
  const name = basename(words[0]);
  // The kernel ends the program even if the test run is killed.
  const child = spawn('setpriv', ['--pdeathsig', 'KILL', ...words], {
    cwd: folder,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));

  async function stop() {
    // Its data is thrown away, so there is nothing for it to tidy.
    child.kill('SIGKILL');
    await exited;
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async function fail(reason: string) {
    await stop();
    throw new Error(`${name} ${reason}:\n${output.slice(-4000)}`);
  }

  const deadline = Date.now() + startLimitMs;
  while (!(await ready().catch(() => false))) {
    if (!isRunning()) await fail('ended before it was ready');
    if (Date.now() > deadline) await fail('did not become ready');
    await setTimeout(100);
  }
  const exposed = exposedListeners(child.pid);
  if (exposed.length > 0) await fail(`listens beyond 127.0.0.1 (${exposed.join(', ')})`);
  return { folder, stop };
}
