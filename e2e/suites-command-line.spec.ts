import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand, startCommand } from './fixtures/command-line';
import { backend, feeQuestions, junitOutcomes, storeHolds, writeSheet } from './fixtures/suites';
import { expect, test } from './fixtures/test';

const account = { clientId: 'deploy-check', clientSecret: 'a-secret-for-tests' };
const env = {
  GENIE_CONSOLE_CLIENT_ID: account.clientId,
  GENIE_CONSOLE_CLIENT_SECRET: account.clientSecret,
};

test('lists a sheet, and refuses a bad one, a missing one and a run with no target', async ({
  scratch,
}) => {
  const home = scratch();
  const sheet = writeSheet(home, ['\uFEFFChecks;', '', 'QUERY;Language', 'Où, et quand ?;fr']);
  expect((await runCommand(home, ['check', sheet, '--list', '--json'])).lines).toMatchObject([
    { question: 'Où, et quand ?', language: 'FR' },
  ]);

  const bad = writeSheet(home, ['question,min_confidence', 'A?,high'], 'bad.csv');
  for (const [suite, cause] of [
    [bad, 'Row 2: min_confidence is “high”'],
    ['nothing.csv', 'no file or saved suite'],
    [sheet, 'No deployment was named'],
  ]) {
    const refused = { code: 2, stdout: '', stderr: expect.stringContaining(cause) };
    expect(await runCommand(home, ['check', suite])).toMatchObject(refused);
  }
});

test('a service account is renewed through a run, and a file leaves nothing behind', async ({
  scratch,
  startDeployment,
}) => {
  let grants = 0;
  const server = await startDeployment({
    pace: 0.5,
    serviceAccount: account,
    allowedClients: [account.clientId],
    accessTokenSeconds: 3,
    onTokens: () => grants++,
  });
  const home = scratch();
  const sheet = writeSheet(scratch(), [
    'question,must_cite',
    ...feeQuestions.map((text) => `${text},Fees 2026`),
  ]);
  const { code, lines, stderr } = await runCommand(
    home,
    ['check', sheet, '--url', server.origin, '--json'],
    env,
  );
  expect(lines.map(({ status }) => status)).toEqual(Array(4).fill('passed'));
  expect(code).toBe(0);
  expect(grants).toBeGreaterThan(1);
  expect(stderr).toContain('ChatQnA up to 2.1.0 refuses the service account deploy-check');
  expect(storeHolds(home, 'passport')).toBe(false);
});

test('a service account that is not allow-listed is named as the cause', async ({
  scratch,
  startDeployment,
}) => {
  const server = await startDeployment({ pace: 0, serviceAccount: account });
  const home = scratch();
  const signIn = { issuer: server.issuer, clientId: 'genie-app' };
  const staging = { id: 's', name: 'Staging', address: server.origin, route: 'backend', signIn };
  const deployments = [{ ...staging, idleLimitSeconds: 3 }];
  writeFileSync(join(home, 'deployments.json'), JSON.stringify({ format: 1, deployments }));
  const junit = join(home, 'junit.xml');
  const sheet = writeSheet(home, ['question', ...feeQuestions]);
  const { code, stderr } = await runCommand(
    home,
    ['check', sheet, '--deployment', 'Staging', '--junit', junit],
    env,
  );
  expect(stderr).toContain('the client deploy-check is not on ChatQnA’s allow-list');
  expect(code).toBe(1);
  expect(junitOutcomes(readFileSync(junit, 'utf8'))).toEqual(Array(4).fill('error'));
});

test('waits as long as a 429 asks, and counts the repeats that pass', async ({
  scratch,
  serve,
}) => {
  const server = backend((_question, response, count) => {
    if (count === 1) return response.writeHead(429, { 'retry-after': '1' }).end();
    return count === 5 && response.writeHead(500).end();
  });
  const home = scratch();
  const sheet = writeSheet(home, ['question', 'A?', 'B?']);
  const url = await serve(server.handler);
  const { code, stdout, stderr } = await runCommand(home, [
    'check',
    sheet,
    '--url',
    url,
    '--repeat',
    '3',
  ]);
  expect(server.questions()).toEqual(['A?', 'A?', 'B?', 'A?', 'B?', 'A?', 'B?']);
  expect(server.asked[1].at - server.asked[0].at).toBeGreaterThanOrEqual(1000);
  expect(stderr).toContain('as the server asked (429)');
  expect(stdout).toContain('Failed (2 of 3 passed): 2. B?');
  expect(stdout).toContain('It was sent again after 1 refusal (429).');
  expect(code).toBe(1);
});

test('keeps to the budget, and still writes its JUnit file when it is stopped', async ({
  scratch,
  serve,
}) => {
  test.skip(process.platform === 'win32', 'Windows has no signals to send.');
  const server = backend();
  const home = scratch();
  const junit = join(home, 'junit.xml');
  const sheet = writeSheet(home, ['question', 'A?', 'B?', 'C?']);
  const url = await serve(server.handler);
  const { child, result } = startCommand(home, [
    'check',
    sheet,
    '--url',
    url,
    '--rate',
    '2',
    '--junit',
    junit,
  ]);
  let told = '';
  child.stderr.on('data', (bytes) => (told += bytes));
  await expect.poll(() => told, { timeout: 60_000 }).toContain('for the question budget');
  child.kill('SIGINT');
  expect(told).toContain('this takes at least 15 min');
  expect((await result).code).toBe(1);
  expect(server.questions()).toEqual(['A?', 'B?']);
  expect(junitOutcomes(readFileSync(junit, 'utf8'))).toEqual(['passed', 'passed', 'error']);
});

test('a citizen’s question is sent only with consent', async ({ scratch, serve }) => {
  const server = backend();
  const home = scratch();
  const file = join(home, 'suite.json');
  const questions = [{ question: 'Where is my card?', fromCitizen: true }];
  writeFileSync(file, JSON.stringify({ kind: 'genie-console-suite', format: 1, questions }));
  const command = ['check', file, '--url', await serve(server.handler)];
  expect(await runCommand(home, command)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--send-citizen-data'),
  });
  expect(server.questions()).toEqual([]);
  expect((await runCommand(home, [...command, '--send-citizen-data'])).code).toBe(0);
});
