import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { runCommand } from '../fixtures/command-line';
import { test as appTest } from '../fixtures/test';
import { selfSigned } from './programs/certificates';
import { ensureTools, installTimeoutMs, step } from './programs/install';
import { startKeycloak } from './programs/keycloak';
import { installNginx, startNginx } from './programs/nginx';
import { startOpea } from './programs/opea';
import { installTinyproxy, startTinyproxy } from './programs/tinyproxy';
import { createRealm } from './realm';
import { backendStandIn } from './stand-ins/backend';
import { pipelineStandIns } from './stand-ins/pipeline';

export * from '../fixtures/test';

const shared = { scope: 'worker', timeout: installTimeoutMs } as const;

/** A fixture that starts any number of one program, and stops them when the test ends. */
const starter = (install, start) => [
  async ({}, provide) => {
    await install();
    const started = [];
    await provide(async (options) => {
      started.push(await start(options));
      return started.at(-1);
    });
    for (const program of started) await program.stop();
  },
  { timeout: installTimeoutMs },
];

export const test = appTest.extend({
  opea: [
    async ({}, provide) => {
      const { handle, received } = pipelineStandIns();
      const standIns = createServer(handle).listen(0, '127.0.0.1');
      await once(standIns, 'listening');
      const { origin, stop } = await startOpea(standIns.address().port);
      await provide({ origin, received });
      await stop();
      standIns.close().closeAllConnections();
    },
    shared,
  ],

  keycloak: [
    async ({}, provide) => {
      const keycloak = await startKeycloak();
      await provide(keycloak);
      await keycloak.stop();
    },
    shared,
  ],

  browserPath: [
    async ({}, provide) => {
      await ensureTools({ chromium: 'chromium' });
      await provide(step(['which', 'chromium']).trim());
    },
    shared,
  ],

  systemBrowser: [
    async ({ browserPath }, provide) => {
      const browser = await chromium.launch({
        executablePath: browserPath,
        // Chromium looks up its makers' hosts at every start.
        args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
      });
      await provide(browser);
      await browser.close();
    },
    shared,
  ],

  /** A tab of the user's browser, in which they have accepted the deployment's certificate. */
  tab: async ({ systemBrowser }, provide) => {
    const tab = await systemBrowser.newPage({ ignoreHTTPSErrors: true });
    await provide(tab);
    await tab.close();
  },

  /** Starts nginx in front of Keycloak, with a new realm, and of the backend's stand-in. */
  startGenie: async ({ keycloak, nginx, serve, scratch }, provide) =>
    provide(async ({ tls = true } = {}) => {
      const backend = backendStandIn(keycloak.origin);
      const routes = { '/auth/': keycloak.origin, '/api/': await serve(backend.handle) };
      const certificate = tls ? selfSigned(scratch()) : undefined;
      const gateway = await nginx({ routes, certificate });
      const realm = await createRealm(keycloak, gateway.origin);
      return { ...gateway, certificate, backend, realm };
    }),

  nginx: starter(
    () => Promise.all([installNginx(), ensureTools({ openssl: 'openssl' })]),
    startNginx,
  ),
  tinyproxy: starter(installTinyproxy, startTinyproxy),

  /** Runs `ask --json`, and gives the turn with the exit code. */
  askByCommand: async ({ scratch }, provide) => {
    const ownFolder = scratch();
    await provide(async (args, { dataFolder = ownFolder, env = {} } = {}) => {
      const { code, lines, stderr } = await runCommand(dataFolder, ['ask', '--json', ...args], env);
      return { code, stderr, ...lines[0] };
    });
  },
});
