import { join } from 'node:path';
import { catchOpened } from './fixtures/outside';
import { expect, test } from './fixtures/test';
import { packageFolder } from './kit/launch';

test('the page has no Node, no network, no inline script and no way out', async ({
  app,
  page,
  serve,
}) => {
  const fetched = [];
  const bait = await serve((request, response) => {
    fetched.push(request.url);
    response.end();
  });

  const window = await app.electron.browserWindow(page);
  expect(await window.evaluate((own) => own.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });

  const seen = await page.evaluate(async (bait) => {
    const script = Object.assign(document.createElement('script'), { text: 'self.ran = true' });
    document.head.append(script);
    const image = Object.assign(new Image(), { src: `${bait}/image` });
    const works = (promise) => promise.then(() => true).catch(() => false);
    const result = {
      node: [typeof require, typeof process],
      inlineScript: 'ran' in self,
      fetch: await works(fetch(`${bait}/fetch`, { mode: 'no-cors' })),
      image: await works(image.decode()),
      window: open(`${bait}/window`),
      permission: await Notification.requestPermission(),
    };
    location.href = `${bait}/navigation`;
    return result;
  }, bait);
  expect(seen).toEqual({
    node: ['undefined', 'undefined'],
    inlineScript: false,
    fetch: false,
    image: false,
    window: null,
    permission: 'denied',
  });

  const statuses = await app.electron.evaluate(({ net }) =>
    Promise.all(
      ['index.html', '%2e%2e/main/index.js', 'assets/..%2f..%2fmain%2findex.js'].map(
        async (path) => (await net.fetch(`genie://console/${path}`)).status,
      ),
    ),
  );
  expect(statuses).toEqual([200, 404, 404]);
  expect(await window.evaluate((own) => own.webContents.getURL())).toMatch(/^genie:/);
  expect(fetched).toEqual([]);
});

test('main refuses a wrong payload, and any sender but its own page', async ({ app, page }) => {
  const openedLinks = await catchOpened(app);
  const refusals = await page.evaluate(async () => {
    const { calls } = window.genie;
    const results = await Promise.all([
      calls['app.openLink']('file:///etc/hostname'),
      calls['sessions.get']({ id: 1 }),
      calls['turns.ask']({ deploymentId: 'demo', sessionId: null, question: { text: 7 } }),
    ]);
    return results.map(({ problem }) => problem?.code);
  });
  expect(refusals).toEqual(['invalid-input', 'invalid-input', 'invalid-input']);
  expect(await openedLinks()).toEqual([]);

  const fromAnotherWindow = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('genie://console/index.html');
      return other.webContents.executeJavaScript(`genie.calls['deployments.list']()`);
    },
    join(packageFolder, 'out/preload/index.cjs'),
  );
  expect(fromAnotherWindow).toMatchObject({ ok: false, problem: { code: 'foreign-sender' } });
});
