import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ask } from '../kit/asking.ts';
import { launchConsole } from '../kit/launch.ts';
import { sampleTokens } from './render/sample-answer.ts';

const FRAMES = 10_000;
const SEEKS = 200;

/** Spread over time, so that a seek can land anywhere. The second answer has other fees. */
async function streamAnswer(response: ServerResponse, isSecond: boolean): Promise<void> {
  const send = (payload: object) => response.write(`data: ${JSON.stringify(payload)}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const [index, token] of sampleTokens(FRAMES - 2).entries()) {
    send({ type: 'chunk', content: isSecond ? token.replace(/^ 3(\d\d)$/, ' 4$1') : token });
    if (index % 10 === 0) await sleep(2);
  }
  const source = { document_id: 'f-1', document_name: 'Guide.pdf', score: 0.9 };
  send({ type: 'metadata', source_documents: [source], confidence_score: 0.9, is_grounded: true });
  send({ type: 'done' });
  response.end();
}

async function useDeployment(dataFolder: string, address: string): Promise<void> {
  const save = (name: string, content: object) =>
    writeFile(join(dataFolder, name), JSON.stringify({ format: 1, ...content }));
  const deployment = { id: 'bench', name: 'Bench', address, route: 'backend', signIn: null };
  await save('deployments.json', { deployments: [deployment] });
  await save('preferences.json', { deploymentId: deployment.id });
}

/**
 * Runs in the page. Each seek begins just after a frame was painted, which is the longest wait for
 * the next, and ends when both panes have painted their new text, scrolled to its end.
 */
async function timeSeeks(slider: HTMLInputElement, count: number) {
  const painted = () =>
    new Promise<number>((resolve) =>
      requestAnimationFrame((frameTime) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(frameTime);
        port2.postMessage(null);
      }),
    );
  const panes = [...document.querySelectorAll('.pane-text')];
  const shown = () => panes.map((pane) => pane.textContent.length).join();
  const atEnd = (pane: Element) => pane.scrollHeight - pane.scrollTop - pane.clientHeight < 2;

  const frames: number[] = [];
  for (let before = await painted(); frames.length < 60;) {
    const now = await painted();
    frames.push(now - before);
    before = now;
  }
  const seeks: number[] = [];
  for (let seek = 1; seek <= count; seek++) {
    const before = shown();
    await painted();
    const started = performance.now();
    // Golden-ratio steps cover the timeline evenly, and each jumps over a third of it or more.
    slider.valueAsNumber = ((seek * 0.618034) % 1) * Number(slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    do await painted();
    while (!panes.every(atEnd) && performance.now() - started < 5000);
    seeks.push(performance.now() - started);
    if (shown() === before) throw new Error('A seek changed nothing on screen.');
  }
  return { frames, seeks };
}

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

/** A seek in two 10,000-frame replays with their differences marked (p95), against a display frame. */
export async function measureSeek() {
  let answers = 0;
  const server = createServer((request, response) => {
    if (request.method === 'POST') void streamAnswer(response, answers++ > 0);
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const dataFolder = await mkdtemp(join(tmpdir(), 'genie-seek-'));
  await useDeployment(dataFolder, `http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const app = await launchConsole({ dataFolder });
  try {
    const { page } = app;
    await ask(page, 'How do I renew my identity card?');
    await page.getByRole('button', { name: 'Re-run', exact: true }).click();
    await page.locator('ins').first().waitFor({ state: 'attached', timeout: 120_000 });
    const { frames, seeks } = await page.locator('input[type=range]').evaluate(timeSeeks, SEEKS);
    const [ours, baseline] = [percentile(seeks, 0.95), percentile(frames, 0.5)];
    return { name: 'seek', ours, baseline, ratio: ours / baseline };
  } finally {
    await app.close();
    server.close().closeAllConnections();
    await rm(dataFolder, { recursive: true, force: true, maxRetries: 5 });
  }
}
