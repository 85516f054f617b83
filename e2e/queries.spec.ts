import { button, turn } from './fixtures/locators';
import { expectAccessible } from './fixtures/accessibility';
import {
  addDeployment,
  answerOf,
  connectTo,
  expect,
  readVerdict,
  showScreen,
  test,
} from './fixtures/signed-in';

const rows = (page) => page.getByRole('table', { name: 'Stored queries' }).getByRole('rowheader');
const rowOf = (page, text) => page.getByRole('row').filter({ hasText: text });

async function search(page, fields) {
  await button(page, 'Clear').click();
  for (const [label, value] of Object.entries(fields)) {
    await page.getByRole('search').getByLabel(label, { exact: true }).fill(value);
  }
  await button(page, 'Search').click();
}

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toLocaleDateString('sv');

test('a citizen’s query is found, opened with its history, and re-run with one key', async ({
  page,
  deployment,
}) => {
  await showScreen(page, 'Queries');
  await expect(rows(page)).toHaveCount(11);
  await expect(page.getByText('A streamed answer is stored in English')).toBeVisible();
  await expect(rowOf(page, 'business permit?')).toContainText('1 of 5');
  await expectAccessible(page);

  await rowOf(page, 'How much does it cost?').getByRole('button', { name: 'citizen-1005' }).click();
  await expect(rows(page)).toHaveText([/^How much does it cost/, /^How do I apply for a passport/]);
  await search(page, { 'Highest confidence': '0%' });
  await expect(rows(page)).toHaveCount(2);
  await expect(rowOf(page, 'bees')).toContainText('0 sources');
  await search(page, { From: daysAgo(9), To: daysAgo(7) });
  await expect(rows(page)).toHaveText([/^How do I renew my identity card/]);
  const id = await page.getByTitle('Query id').innerText();
  await search(page, { 'Query id': '404' });
  await expect(page.getByText('This deployment has no query with that id.')).toBeVisible();
  await search(page, { 'Query id': `#${id}` });
  await expect(rows(page)).toHaveText([/^How do I renew my identity card/]);

  // English is what is stored, so it is no fault of a question in French.
  await search(page, { Text: 'NAISSANCE' });
  await button(page, 'Comment déclarer une naissance ?').click();
  expect(await readVerdict(turn(page))).toMatchObject({ outcome: 'complete', findings: [] });
  await expect(page.getByText('stores the English text of an answer')).toBeVisible();
  await expect(turn(page)).toContainText('no frames or times recorded');

  await showScreen(page, 'Queries');
  await search(page, { 'User id': `${deployment.issuer}#citizen-1005` });
  await expect(rows(page).first()).toContainText('How much does it cost?');
  await search(page, { 'User id': 'citizen-1009' });
  await expect(rows(page).last()).toContainText('When are the district offices open?');
  await expect(rows(page)).toHaveCount(2);
  await button(page, 'When are the district offices open?').press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 earlier messages')).toBeVisible();
  await expect(page.getByText('The citizen rated this 1 of 5.')).toBeVisible();
  const verdict = await readVerdict(turn(page));
  expect(verdict.findings).toEqual(['marker-leak', 'low-rating']);
  expect(verdict.sources.length).toBeGreaterThan(0);

  await showScreen(page, 'Queries');
  await expect(page.getByRole('button', { name: /^How do I renew my old/ })).toBeFocused();
  await page.keyboard.press('r');
  await expect(page.getByRole('link', { name: 'Replay' })).toHaveAttribute('aria-current', 'page');
  await expect(answerOf(page)).toHaveCount(2);
  await expect(answerOf(page).first()).toContainText('USER:');
  await expect(answerOf(page).last()).toContainText('300');
  await expect(answerOf(page).last()).not.toContainText('USER:');
});

test('pages are turned, and a missing role is named', async ({ page, serve, startDeployment }) => {
  const stored = Array.from({ length: 30 }, (_, index) => ({
    _key: `${index + 1}`,
    text: `Question ${index + 1}`,
  }));
  const address = await serve((request, response) => {
    const { searchParams } = new URL(request.url, 'http://127.0.0.1');
    const [offset, limit] = ['offset', 'limit'].map((name) => Number(searchParams.get(name)));
    const data = {
      queries: stored.slice(offset, offset + limit),
      pagination: { total: stored.length },
    };
    response.writeHead(limit ? 200 : 404).end(JSON.stringify({ success: true, data }));
  });
  await addDeployment(page, {
    address,
    name: 'Busy',
    route: 'backend',
    signIn: null,
    anyway: true,
  });
  await showScreen(page, 'Queries');
  await expect(page.getByText('1–25 of 30')).toBeVisible();
  await button(page, 'Older').click();
  await expect(page.getByText('26–30 of 30')).toBeVisible();
  await expect(rows(page).first()).toContainText('Question 26');
  await expect(button(page, 'Older')).toBeDisabled();
  await button(page, 'Newer').click();
  await expect(rows(page)).toHaveCount(25);

  await connectTo(page, await startDeployment({ roles: ['user'] }));
  await showScreen(page, 'Queries');
  await expect(page.getByRole('alert')).toContainText('needs the realm role “admin”');
});
