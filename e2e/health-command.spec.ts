import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { runCommand } from './fixtures/command-line';
import { answerWithWebPage } from './fixtures/health';
import { expect, test } from './fixtures/test';

const serviceAccount = { clientId: 'genie-app-ci', clientSecret: 'for-this-test' };
const asService = {
  GENIE_CONSOLE_CLIENT_ID: serviceAccount.clientId,
  GENIE_CONSOLE_CLIENT_SECRET: serviceAccount.clientSecret,
};

const statesOf = ({ lines }) =>
  Object.fromEntries(lines.map(({ service, state }) => [service, state]));

test('health prints a line for each service, and exits with 1 when one is down', async ({
  scratch,
  startDeployment,
}) => {
  const server = await startDeployment({
    pace: 0,
    serviceAccount,
    allowedClients: [serviceAccount.clientId],
  });
  const home = scratch();
  const health = (...flags) =>
    runCommand(home, ['health', '--url', server.origin, ...flags], asService);

  const sound = await health('--json');
  expect(sound.code).toBe(0);
  expect(sound.lines[0]).toMatchObject({ deployment: server.origin, evidence: expect.any(String) });
  expect(statesOf(sound)).toMatchObject({
    backend: 'up',
    keycloak: 'up',
    'document-repository': 'up',
    vllm: 'unknown',
    guardrail: 'disabled',
  });

  expect(statesOf(await health('--json', '--test-question'))).toMatchObject({
    vllm: 'up',
    reranker: 'up',
  });

  server.setServiceRunning('backend', false);
  const broken = await health();
  expect(broken.code).toBe(1);
  expect(broken.stdout).toMatch(/^backend +down +\/api\/health answered 502/m);
  expect(broken.stdout).toContain('The backend is down.');
});

test('health goes green neither on a web page nor with no target', async ({ scratch, serve }) => {
  const origin = await serve(answerWithWebPage);
  for (const url of [origin, `${origin}/v1/chatqna`]) {
    const result = await runCommand(scratch(), ['health', '--json', '--url', url]);
    expect(result.code).toBe(1);
    expect(Object.values(statesOf(result))).not.toContain('up');
  }
  expect(await runCommand(scratch(), ['health'])).toMatchObject({ code: 2, stdout: '' });
});

test('a secret in --url reaches neither the terminal nor the data folder', async ({
  scratch,
  serve,
}) => {
  const origin = await serve(answerWithWebPage);
  const home = scratch();
  const url = `${origin}/?access_token=s3cret#id_token=s3cret`;
  for (const command of [['health'], ['ask', 'Hi']]) {
    const { stdout, stderr } = await runCommand(home, [...command, '--json', '--url', url]);
    expect(stdout).toContain(`"deployment":"${origin}/"`);
    expect(stdout + stderr).not.toContain('s3cret');
  }
  const files = readdirSync(home, { withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.map(({ name }) => name)).toContain('sessions.db');
  for (const { name } of files)
    expect(readFileSync(join(home, name)).includes('s3cret'), name).toBe(false);
});

/** Chromium refuses both ports. An X server may hold the first. */
async function listenOnRefusedPort(server, [port, ...others] = [6000, 6566]) {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return port;
  } catch (error) {
    if (others.length === 0) throw error;
    return listenOnRefusedPort(server, others);
  }
}

test('health probes the embedding service on a port that Chromium refuses', async ({
  scratch,
  startDeployment,
}) => {
  const { origin } = await startDeployment();
  const embedding = createServer((_request, response) => response.end());
  try {
    const address = `http://127.0.0.1:${await listenOnRefusedPort(embedding)}`;
    const home = scratch();
    const monitoring = { services: { embedding: { address } } };
    const deployments = [
      { id: 'a', name: 'A', address: origin, route: 'backend', signIn: null, monitoring },
    ];
    writeFileSync(join(home, 'deployments.json'), JSON.stringify({ format: 1, deployments }));

    const result = await runCommand(home, ['health', '--json', '--deployment', 'A']);
    expect(statesOf(result).embedding).toBe('up');
  } finally {
    embedding.close();
  }
});
