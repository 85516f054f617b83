import { join } from 'node:path';
import { debianPackage } from './install';
import { freePort } from './ports';
import { answers, startProgram } from './process';

export async function startVictoriaMetrics() {
  const binary = join(await debianPackage('victoria-metrics'), 'usr', 'bin', 'victoria-metrics');
  const host = `127.0.0.1:${await freePort()}`;
  const origin = `http://${host}`;
  const { stop } = await startProgram({
    command: (folder) => [binary, `-httpListenAddr=${host}`, `-storageDataPath=${folder}`],
    ready: answers(`${origin}/health`),
  });

  /** Takes samples in Prometheus's text format, and makes them searchable at once. */
  async function store(lines: string[]) {
    const body = lines.join('\n');
    const reply = await fetch(`${origin}/api/v1/import/prometheus`, { method: 'POST', body });
    if (!reply.ok) throw new Error(`VictoriaMetrics refused the samples: ${await reply.text()}`);
    await fetch(`${origin}/internal/force_flush`);
  }
  return { origin, store, stop };
}
