import { switchDemoServices } from './fixtures/demo';
import { button } from './fixtures/locators';
import { expectAccessible } from './fixtures/accessibility';
import { answerWithWebPage, checkNow, headline, rowOf, stateOf, summary } from './fixtures/health';
import {
  addDeployment,
  ask,
  connectTo,
  expect,
  showScreen,
  test,
  tryDemo,
} from './fixtures/signed-in';

const chatQnA = 'chatqna-xeon-backend-server';

async function sendTestQuestion(page, verdict) {
  await button(page, 'Send a test question').click();
  await expect(page.getByRole('status', { name: 'Test question' })).toContainText(verdict);
}

test('names the innermost fault as the demo’s services go down', async ({ page }) => {
  test.slow();
  await tryDemo(page);
  await showScreen(page, 'Health');
  await expect(headline(page)).toContainText('The services that an answer needs are up.');
  await expect(stateOf(page, 'guardrail')).toHaveText('Disabled');

  const causes = [
    ['document-repository', 'The document repository', 'with no sources'],
    ['arango-vector-db', 'ArangoDB', 'Citizens get an error'],
    ['keycloak', 'Keycloak', 'Citizens cannot sign in'],
    ['backend', 'The backend', 'every question fails'],
    ['vllm-translation-guardrail', 'The translation model', 'answers in English'],
    ['vllm', 'The language model', 'an empty answer'],
  ];
  for (const [service, subject, effect] of causes) {
    await switchDemoServices(page, false, service);
    await expect(headline(page)).toContainText(`${subject} is down.`);
    await expect(headline(page)).toContainText(effect);
    await expect(summary(page)).toHaveText('1 service down');
    await switchDemoServices(page, true, service);
    await expect(stateOf(page, service)).toHaveText('Up');
  }

  await test.step('the innermost of several, and not the caller that it makes fail', async () => {
    await switchDemoServices(page, false, 'document-repository', 'embedding');
    await sendTestQuestion(page, 'Failed');
    await expect(headline(page)).toContainText('The embedding service is down.');
    await expect(headline(page)).toContainText('Also down: Documents.');
    await expect(stateOf(page, chatQnA)).toHaveText('Up');
    await expectAccessible(page);
  });

  await test.step('the gateway, said once', async () => {
    await switchDemoServices(page, false, 'nginx');
    await expect(headline(page)).toContainText('The gateway cannot be reached from this computer.');
    await expect(summary(page)).toHaveText('1 service unreachable');
    await expect(stateOf(page, 'backend')).toHaveText('Unknown');
    await switchDemoServices(page, true, 'nginx', 'document-repository', 'embedding');
    await expect(stateOf(page, 'embedding')).toHaveText('Up');
  });

  await test.step('the failed turn keeps the health of its time', async () => {
    await button(page, 'Open the answer').click();
    await page.getByRole('tab', { name: 'Health' }).click();
    await expect(headline(page)).toContainText('The embedding service is down.');
  });
});

test('shows neither backend nor Keycloak as up where all is a web page', async ({
  page,
  serve,
}) => {
  await addDeployment(page, { address: await serve(answerWithWebPage), anyway: true });
  await showScreen(page, 'Health');

  await expect(stateOf(page, 'backend')).toHaveText('Unreachable');
  await expect(stateOf(page, 'keycloak')).toHaveText('Unreachable');
  await expect(headline(page)).toContainText('answered with a web page');
  await expect(page.getByRole('cell', { name: 'Up', exact: true })).toHaveCount(0);
});

test('learns of inner services from answers and tunnels, and spares production', async ({
  launch,
  startDeployment,
  scratch,
}) => {
  test.slow();
  const paths = [];
  const server = await startDeployment({ pace: 0, onRequest: ({ url }) => paths.push(url) });
  const dataFolder = scratch();
  const app = await launch({ dataFolder });
  const { page } = app;
  await connectTo(page, server);
  await showScreen(page, 'Health');
  await expect(stateOf(page, 'document-repository')).toHaveText('Up');
  await expect(stateOf(page, 'vllm')).toHaveText('Unknown');
  await expect(headline(page)).toContainText('out of sight');

  await sendTestQuestion(page, 'Complete');
  await expect(rowOf(page, 'reranker')).toContainText('The test answer had sources');
  await expect(headline(page)).toContainText('A recent question was answered.');

  server.setServiceRunning('reranker', false);
  await ask(page, 'How do I register a birth?');
  await summary(page).click();
  await expect(headline(page)).toContainText('ChatQnA, or a service behind it, may be down.');

  await rowOf(page, 'reranker').getByRole('button').click();
  await page.getByLabel('Address').fill(server.serviceAddresses.reranker);
  await button(page, 'Save').click();
  await expect(headline(page)).toContainText('The reranker is down.');

  server.setServiceRunning('reranker', true);
  await app.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('resume'));
  await expect(stateOf(page, 'reranker')).toHaveText('Up');
  await rowOf(page, 'reranker').getByRole('button').click();
  await expect(page.getByRole('list', { name: 'Evidence' })).toContainText('Version 1.5');
  await expect(page.getByRole('list', { name: 'Evidence' })).toContainText('p50');
  await page.getByRole('checkbox', { name: /^Disabled/ }).check();
  await button(page, 'Save').click();
  await expect(stateOf(page, 'reranker')).toHaveText('Disabled');

  await button(page, 'Add a service').click();
  await page.getByLabel('Docker name').fill('speech');
  await page.getByLabel('Address').fill(`${server.serviceAddresses.vllm}/health`);
  await page.getByLabel('Type').selectOption('TTS');
  await button(page, 'Add service').click();
  await expect(stateOf(page, 'speech')).toHaveText('Up');
  await checkNow(page);
  await app.close();

  server.setServiceRunning('nginx', false);
  const { page: later } = await launch({ dataFolder });
  await showScreen(later, 'Health');
  await expect(stateOf(later, 'backend')).toHaveText('Unknown');
  await expect(rowOf(later, 'backend').getByRole('img', { name: /^History: up in/ })).toBeVisible();
  server.setServiceRunning('nginx', true);
  await checkNow(later);
  await expect(stateOf(later, 'document-repository')).toHaveText('Up');

  expect(paths.filter((path) => path.includes('system-health'))).toEqual([]);
  expect(paths.filter((path) => path.startsWith('/api/queries'))).toHaveLength(2);
});
