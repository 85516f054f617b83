import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './fixtures/accessibility';
import { answerOpenDialog } from './fixtures/dialogs';
import { ask, connectTo, expect, showScreen, test, tryDemo } from './fixtures/signed-in';
import {
  connectSources,
  enterSources,
  factsOf,
  figuresOf,
  metricsPanel,
  showTrace,
  spansOf,
} from './fixtures/telemetry';

const question = 'How do I register a birth?';

test('the demo’s answers have a waterfall, and count in its metrics', async ({ page }) => {
  await tryDemo(page);
  const tab = await showTrace(page);
  await expect(spansOf(tab)).toContainText([
    'POST /api/queries/stream',
    'chatqna.orchestrate',
    'POST /v1/embeddings',
    'POST /v1/retrieval',
    'chatqna.reranker_selection',
    'llm.invoke',
  ]);
  await expect(tab).toContainText('found by trace id');
  expect(await factsOf(tab, 'retriever.hybrid_search')).toMatchObject({
    Service: 'genieai-retriever',
    'rag.search_mode': 'keyword',
  });
  await expectAccessible(page, '.inspector');

  await ask(page, 'Weather on Mars');
  await showScreen(page, 'Health');
  // Two questions in five minutes, of which one was not answered.
  expect((await figuresOf(page, 'Requests')).at(-1)[1]).toBe('0.4');
  expect((await figuresOf(page, 'Errors and abstentions')).at(-1).slice(1)).toEqual(['0%', '50%']);
  await expectAccessible(page, '[aria-label=Metrics]');
});

test('Grafana gets its own token from the keychain, and the trace outlives the store', async ({
  launch,
  scratch,
  startDeployment,
  serve,
}) => {
  const grafanaSaw = new Set();
  const server = await startDeployment({
    pace: 0,
    onRequest: ({ url, headers }) =>
      url.includes('/datasources/') && grafanaSaw.add(headers.authorization),
  });
  const dataFolder = scratch();
  let app = await launch({ dataFolder });
  let { page } = app;
  await connectTo(page, server);
  await ask(page, question);

  await test.step('a wrong token is told apart, and the right one finds the trace', async () => {
    const tab = await showTrace(page);
    await expect(tab).toContainText('No traces are connected');
    await tab.getByRole('button', { name: 'Connect traces and metrics' }).click();
    const dialog = await enterSources(page, {
      'Grafana address': `${server.grafanaAddress}/d/overview?orgId=1`,
      'Grafana token': 'glsa_wrong',
    });
    await expect(dialog.getByRole('alert')).toContainText('Grafana did not accept its token (401)');
    await expectAccessible(page, 'dialog');
    await enterSources(page, { 'Grafana token': `Bearer ${server.grafanaToken} ` });
    await expect(spansOf(tab).first()).toContainText('POST /api/queries/stream');
    expect([...grafanaSaw]).toEqual(['Bearer glsa_wrong', `Bearer ${server.grafanaToken}`]);
  });

  await test.step('after a restart the token still works, and is nowhere else', async () => {
    await app.close();
    const holdingToken = readdirSync(dataFolder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .filter((file) =>
        readFileSync(join(file.parentPath, file.name)).includes(server.grafanaToken),
      );
    expect(holdingToken).toEqual([]);

    app = await launch({ dataFolder });
    page = app.page;
    await showScreen(page, 'Health');
    expect((await figuresOf(page, 'Requests')).at(-1)[1]).toBe('0.2');
    await metricsPanel(page).getByRole('button', { name: 'Change the sources' }).click();
    await expect(page.getByLabel('Grafana address')).toHaveValue(server.grafanaAddress);
    await expect(page.getByLabel('Grafana token')).toHaveValue('');
  });

  await test.step('another address does not get the token', async () => {
    const elsewhereSaw = new Set();
    const elsewhere = await serve(({ headers }, response) => {
      elsewhereSaw.add(headers.authorization);
      response.end('<!doctype html><title>Welcome</title>');
    });
    const dialog = await enterSources(page, { 'Grafana address': elsewhere });
    await expect(dialog.getByRole('alert')).toContainText(
      'does not answer with Jaeger’s query API',
    );
    await dialog.getByRole('button', { name: 'Save anyway' }).click();
    await expect(metricsPanel(page).getByRole('alert')).toContainText('Prometheus’s query API');
    expect([...elsewhereSaw]).toEqual([undefined]);
  });

  await test.step('the saved trace needs no store', async () => {
    await showScreen(page, 'Ask');
    await page.getByRole('button', { name: question }).first().click();
    const tab = await showTrace(page);
    await expect(tab).toContainText('Saved with the turn. It may lack late spans.');
    await expect(spansOf(tab).first()).toContainText('POST /api/queries/stream');
  });
});

test('the tab waits for a store that lags, found under VictoriaTraces’ path', async ({
  page,
  deployment,
  serve,
}) => {
  let indexed = false;
  const lagging = await serve(async ({ url }, response) => {
    const reply = await fetch(new URL(url, deployment.tracesAddress));
    const withheld = !indexed && url.includes('/api/traces');
    response.writeHead(reply.status).end(withheld ? '{"data": []}' : await reply.text());
  });
  await connectSources(page, { 'Traces address': new URL(lagging).host });
  await expect(metricsPanel(page)).toContainText('No metrics are connected');

  deployment.setServiceRunning('reranker', false);
  await ask(page, question);
  const tab = await showTrace(page);
  await expect(tab.getByRole('status')).toContainText('Waiting for the trace');
  indexed = true;
  await expect(tab.getByRole('listitem', { name: 'POST /v1/reranking' })).toContainText('Failed');
  await expect(tab.getByRole('listitem', { name: 'POST /v1/retrieval' })).not.toContainText(
    'Failed',
  );
});

test('a bundle’s trace is drawn as text with no store, and a damaged one is reported', async ({
  app,
  page,
  scratch,
}) => {
  async function importWith(trace) {
    const recording = {
      startedAt: null,
      request: null,
      response: null,
      reads: [{ atMs: null, text: "data: b'Hello'\n\ndata: [DONE]\n\n" }],
      ending: { kind: 'closed', atMs: null },
    };
    const turn = { id: 't', rerunOf: null, deployment: 'Far', recording, attachments: { trace } };
    const details = { title: 'Sent on', ticket: '', notes: '', tags: [] };
    const sessions = [{ id: 's', rerunOf: null, createdAt: 0, ...details, turns: [turn] }];
    const file = join(scratch(), 'bundle.json');
    writeFileSync(
      file,
      JSON.stringify({ kind: 'genie-console-bundle', format: 1, redacted: true, sessions }),
    );
    await answerOpenDialog(app, file);
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    return showTrace(page);
  }
  const name = '<img src=x onerror=alert(1)>';
  const span = { id: 'a', parentId: 'a', service: 's', name, startMs: 0, durationMs: 40 };
  const spans = [{ ...span, failed: false, attributes: {} }];
  const trace = { format: 1, traceId: 'ab', foundBy: 'trace-id', startedAt: 0, spans, omitted: 0 };

  const tab = await importWith(trace);
  await expect(spansOf(tab)).toHaveText([`${name}40 ms`]);
  await expect(tab).toContainText('The turn has no times of its own');
  await importWith({ ...trace, spans: [span] });
  await expect(tab.getByRole('alert')).toContainText('is damaged, or in a newer format');
});
