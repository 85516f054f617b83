import { rowOf } from './fixtures/health';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './fixtures/accessibility';
import { answerWith } from './fixtures/backend-reply';
import { catchOpened } from './fixtures/outside';
import {
  addDeployment,
  ask,
  chooseDeployment,
  editDeployment,
  expect,
  readVerdict,
  showScreen,
  signInStatus,
  test,
} from './fixtures/signed-in';

const picked = (page) =>
  page.getByRole('combobox', { name: 'Deployment' }).getByRole('option', { selected: true });

test('stock OPEA needs no sign-in, and each bad reply is explained', async ({ page, serve }) => {
  const chats = [];
  let reply = (response) =>
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end("data: b'Hello.'\n\ndata: [DONE]\n\n");
  const origin = await serve(({ url, headers }, response) => {
    if (url === '/v1/health_check') return response.end('{"Service Title": "ChatQnA"}');
    if (url !== '/v1/chatqna') return response.writeHead(404).end();
    chats.push(headers);
    reply(response);
  });
  await addDeployment(page, { address: origin, name: 'OPEA' });
  await expect(picked(page)).toHaveText('OPEA · direct route');
  await expect(signInStatus(page)).toHaveText('No sign-in');
  expect(await readVerdict(await ask(page, 'Hi'))).toMatchObject({
    outcome: 'complete',
    findings: [],
  });
  expect(chats[0].authorization).toBeUndefined();

  for (const [status, cause, nextStep] of [
    [401, 'needs a valid sign-in (HTTP 401)', 'Sign in'],
    [403, 'may not use the chat (HTTP 403)', 'Ask an administrator'],
    [429, 'rate limit was reached (HTTP 429)', 'Wait 30 s'],
    [500, 'server failed while handling the question (HTTP 500)', 'Open Health'],
    [200, 'A web page came instead', 'Check the deployment’s address'],
  ]) {
    const headers = { 'content-type': 'text/html', 'retry-after': '30' };
    reply = (response) => response.writeHead(status, headers).end('<!doctype html><p>Sorry');
    const { outcome, text } = await readVerdict(await ask(page, `Status ${status}`));
    expect(outcome).toBe('failed');
    expect(text).toContain(cause);
    expect(text).toContain(nextStep);
  }
  expect(chats).toHaveLength(6);
});

test('a wrong address is explained, and can be put right', async ({
  page,
  serve,
  startDeployment,
}) => {
  const gone = await startDeployment();
  await gone.close();
  const webPage = await serve((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html>'),
  );
  const down = await serve((_request, response) => response.writeHead(502).end());
  const working = await serve((_request, response) => answerWith(response, 'Found you.'));

  await page.getByRole('button', { name: 'Connect a deployment' }).click();
  const dialog = page.getByRole('dialog');
  for (const [address, explanation] of [
    ['our chatbot', /not a web address.*such as https:/],
    [webPage, /answers with a web page.*Check the address/],
    [down, /answers with status 502.*add it anyway/],
    [webPage.replace('http:', 'https:'), /No secure connection.*start the address with http:/],
    [gone.origin, /refused the connection.*Check the address and port/],
  ]) {
    await dialog.getByLabel('Address').fill(address);
    await page.keyboard.press('Enter');
    await expect(dialog.getByRole('alert')).toHaveText(explanation);
    await expect(dialog.getByLabel('Address')).toHaveValue(address);
  }

  await dialog.getByRole('button', { name: 'Add it anyway' }).click();
  await dialog.getByLabel('Sign-in').selectOption('No sign-in');
  await dialog.getByLabel('Name', { exact: true }).fill('demo');
  await dialog.getByLabel('Idle limit').fill('soon');
  await page.keyboard.press('Enter');
  await expect(dialog.getByLabel('Idle limit')).toHaveAccessibleDescription(/from 1 to 3600/);
  await expectAccessible(page, 'dialog');
  await dialog.getByLabel('Idle limit').fill('90');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('There is already a deployment "demo"');
  await dialog.getByLabel('Name', { exact: true }).fill('Tunnel');
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();

  const turn = await ask(page, 'Anyone there?');
  await expect(turn).toContainText('refused the connection');
  await turn.getByRole('button', { name: 'Edit settings' }).click();
  await expect(dialog.getByLabel('Idle limit')).toHaveValue('90');
  await dialog.getByLabel('Address').fill(`${working}/api/queries/stream`);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await expect(await ask(page, 'And now?')).toContainText('Found you.');
});

test('a damaged settings file is told and left alone, and the demo takes either route', async ({
  launch,
  scratch,
}) => {
  const dataFolder = scratch();
  const file = join(dataFolder, 'deployments.json');
  writeFileSync(file, '{"format": 1, "deploym');
  const { page } = await launch({ dataFolder });
  await expect(page.getByRole('alert')).toContainText('deployments.json cannot be read');
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await expect(editDeployment(page, 'Demo', { route: 'direct' })).rejects.toThrow('left as it is');
  await page.keyboard.press('Escape');
  expect(readFileSync(file, 'utf8')).toBe('{"format": 1, "deploym');

  writeFileSync(file, '{"format": 1}');
  await page.getByRole('button', { name: 'Read it again' }).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await editDeployment(page, 'Demo', { route: 'direct' });
  await chooseDeployment(page, 'Demo');
  await expect(picked(page)).toHaveText('Demo · direct route');
  await expect(signInStatus(page)).toHaveText('Demo · invented data');
  await expectAccessible(page, 'body');

  expect((await readVerdict(await ask(page, 'Where do I pay land tax?'))).outcome).toBe('complete');
  await page.getByRole('tab', { name: 'Request' }).click();
  await expect(page.getByRole('tabpanel')).toContainText('/v1/chatqna');
});

test('another address takes the issuer along, and leaves the sign-in behind', async ({
  page,
  serve,
  deployment,
}) => {
  const requests = [];
  const other = await serve(({ headers }, response) => {
    requests.push(headers.authorization);
    response.writeHead(401).end();
  });
  const wasUp = rowOf(page, 'backend').getByRole('img', { name: /\bup in/ });
  await showScreen(page, 'Health');
  await expect(wasUp).toBeVisible();
  await showScreen(page, 'Settings');
  await page
    .getByRole('listitem', { name: 'Staging' })
    .getByRole('button', { name: 'Edit' })
    .click();
  const dialog = page.getByRole('dialog', { name: 'Edit Staging' });
  const issuer = dialog.getByLabel('Issuer', { exact: true });
  await dialog.getByLabel('Address', { exact: true }).fill(other);
  await expect(issuer).toHaveValue(`${other}/auth/realms/genie`);
  await expect(dialog.getByRole('status')).toContainText('Saving signs you out');
  // With the same issuer, only the origin tells the two servers apart.
  await issuer.fill(deployment.issuer);
  await dialog.getByRole('button', { name: 'Save' }).click();

  await expect(signInStatus(page)).toContainText('Signed out');
  await expect.poll(() => requests.length).toBeGreaterThan(0);
  expect(requests.filter(Boolean)).toEqual([]);
  await showScreen(page, 'Health');
  await expect(rowOf(page, 'backend').getByRole('img', { name: /./ }).last()).toBeVisible();
  await expect(wasUp).toHaveCount(0);
});

test('categories and documents are fetched with the sign-in', async ({
  app,
  page,
  scratch,
  serve,
  deployment,
}) => {
  const downloads = scratch();
  await app.electron.evaluate(({ app }, folder) => app.setPath('downloads', folder), downloads);
  const opened = await catchOpened(app);
  async function openSource(turn, name, notice) {
    await turn.getByRole('button', { name }).click();
    await page.getByRole('button', { name: 'Open the original' }).dblclick();
    await expect(page.getByRole('dialog')).toContainText(notice);
    await page.keyboard.press('Escape');
  }

  expect((await fetch(`${deployment.origin}/api/files/any/download`)).status).toBe(401);
  await page.getByRole('button', { name: 'Any category' }).click();
  await expect(page.getByRole('combobox', { name: 'Category' })).toContainText('Family');
  await page.keyboard.press('Escape');
  const turn = await ask(page, 'How do I register a birth?');
  const saved = ['Birth registration.pdf', 'Birth registration (2).pdf'];
  for (const name of saved) await openSource(turn, saved[0], name);
  expect(readFileSync(join(downloads, saved[1]), 'latin1')).toMatch(/^%PDF/);

  const disguised = await serve(({ method, url }, response) => {
    const source_documents = [{ document_id: 'f-1', document_name: 'Guide.pdf', score: 0.9 }];
    if (method === 'POST') return answerWith(response, 'See the guide.', { source_documents });
    const data = { file_id: 'f-1', file_name: '../Guide.html' };
    response.end(url.endsWith('/download') ? '<!doctype html>' : JSON.stringify({ data }));
  });
  await editDeployment(page, 'Staging', { address: disguised, signIn: null });
  await openSource(await ask(page, 'Which guide?'), 'Guide.pdf', 'Guide.html. It was not opened');
  expect(readdirSync(downloads).sort()).toEqual([...saved, 'Guide.html'].sort());
  expect(await opened()).toEqual(saved.map((name) => join(downloads, name)));
});
