import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startDemoServer } from '../main/demo/demo-server';
import { demoStoryQueries } from '../preload/contract/demo';
import { runCommand } from './fixtures/command-line';
import { expect, test } from './fixtures/test';

const serviceAccount = { clientId: 'genie-app-ci', clientSecret: 'for-this-test' };
const asService = {
  GENIE_CONSOLE_CLIENT_ID: serviceAccount.clientId,
  GENIE_CONSOLE_CLIENT_SECRET: serviceAccount.clientSecret,
};

// One server and one data folder, so that the documents are read once.
let server;
let home;

test.beforeAll(async () => {
  const allowedClients = [serviceAccount.clientId];
  server = await startDemoServer({ pace: 0, history: 'month', serviceAccount, allowedClients });
  home = mkdtempSync(join(tmpdir(), 'genie-console-test-'));
});

test.afterAll(async () => {
  await server.close();
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

async function run(...args) {
  const result = await runCommand(home, [...args, '--json', '--url', server.origin], asService);
  expect(result.lines, result.stderr).toHaveLength(1);
  return { ...result.lines[0], code: result.code };
}

const ask = (...args) => run('ask', ...args);
const explain = (shouldSay, ...subject) => run('explain', ...subject, '--should-say', shouldSay);

const essence = ({ cause, owner, rightDocument, wrongDocument, code }) => ({
  cause,
  owner,
  right: rightDocument?.name ?? null,
  wrong: wrongDocument?.name ?? null,
  code,
});

const stories = {
  'not-ingested': [
    '350',
    { owner: 'content team', right: 'Fees 2027.xlsx', wrong: 'Fees 2026.xlsx' },
  ],
  'document-wrong': ['28 days', { owner: 'content team', right: null, wrong: 'Marriage.md' }],
  'document-missing': ['350', { owner: 'content team', right: null, wrong: null }],
  mislabelled: ['350', { owner: 'content team', right: 'Boat moorings.docx' }],
  outranked: ['45 days', { owner: 'content team', right: 'Road traffic regulations.pdf' }],
  'search-failed': ['30 days', { owner: 'platform team', right: 'Birth registration.pdf' }],
  'model-ignored': ['4500', { owner: 'platform team', right: 'Student grants.docx' }],
  'already-right': ['30 days', {}],
  unknown: ['1 May', { code: 1 }],
};

for (const [cause, [shouldSay, expected]] of Object.entries(stories)) {
  test(`a citizen’s stored query is explained as ${cause}`, async () => {
    const explanation = await explain(shouldSay, '--query', demoStoryQueries[cause]);
    expect(essence(explanation), explanation.message).toMatchObject({
      cause,
      code: 0,
      ...expected,
    });
  });
}

test('a French answer with another fee than its English is explained as translation-changed', async () => {
  server.setFault('changed-figure');
  const turn = await ask('Comment renouveler ma carte d’identité ?', '--language', 'FR');
  server.setFault('none');
  expect(essence(await explain('300', turn.session))).toMatchObject({
    cause: 'translation-changed',
    owner: 'platform team',
  });
});

test('a fee asked for in other words is not ingested, and is right once it has been', async () => {
  const question = 'What does renewing my ID cost?';
  expect(essence(await explain('350', (await ask(question)).session))).toMatchObject({
    cause: 'not-ingested',
    right: 'Fees 2027.xlsx',
    wrong: 'Fees 2026.xlsx',
  });
  server.setFeesFixed(true);
  const fixed = await ask(question);
  server.setFeesFixed(false);
  expect((await explain('350', fixed.session)).cause).toBe('already-right');
});

test('the built-in demo, whose file writers are bundled, tells the same story', async () => {
  const args = ['--deployment', 'demo', '--query', '48001', '--should-say', '350', '--json'];
  const { lines } = await runCommand(home, ['explain', ...args]);
  expect(lines).toMatchObject([{ cause: 'not-ingested', unread: ['Gazette notice 41.pdf'] }]);
});
