import { catchOpened } from '../fixtures/outside';
import {
  answerOf,
  chunk,
  done,
  expect,
  finished,
  metadata,
  send,
  test,
} from '../fixtures/scripted';

test('scripts, links and images in a reply stay text', async ({ launch, chat, serve }) => {
  const fetched = [];
  const bait = await serve((request, response) => {
    fetched.push(request.url);
    response.end();
  });
  const app = await launch({ dataFolder: chat.dataFolder() });
  const { page } = app;
  const openedLinks = await catchOpened(app);
  const markup = `<img src="${bait}/tag" onerror="window.ran=1"><script>window.ran=1</script>`;

  const turn = await send(page, markup);
  const answer = [
    markup,
    `![picture](${bait}/image)`,
    '[script](javascript:window.ran=1) [entity](java&#115;cript:window.ran=1)',
    '[file](file:///etc/hostname) [app](genie://console/index.html) <file:///etc/hostname>',
    `[web](${bait}/link)`,
  ];
  const sources = ['javascript:window.ran=1', 'file:///etc/hostname'].map((url) => ({
    document_name: markup,
    url,
    score: 0.9,
    categoryLabels: [markup],
  }));
  const envelope = metadata({ source_documents: sources, [markup]: markup });
  (await chat.nextReply()).send(chunk(answer.join('\n\n')), envelope, done);
  await finished(turn);

  await expect(answerOf(turn)).toContainText(markup);
  await expect(page.locator('body').locator('img, script, iframe')).toHaveCount(0);
  const links = answerOf(turn).getByRole('link');
  const addresses = await links.evaluateAll((found) => found.map((link) => link.href));
  expect(addresses.filter((address) => !address.startsWith(bait))).toEqual([]);
  await expect(turn.getByRole('list', { name: 'Sources' }).getByRole('button')).toHaveCount(0);
  for (const tab of await page.getByRole('tab').all()) await tab.click();

  await links.filter({ hasText: 'web' }).click();
  await expect.poll(openedLinks).toEqual([`${bait}/link`]);
  expect(await page.evaluate(() => [window.ran, location.protocol])).toEqual([undefined, 'genie:']);
  expect(fetched).toEqual([]);
});
