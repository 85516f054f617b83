import { chooseDeployment } from './kit/deployments';
import { answerOf, chunk, done, expect, finished, metadata, send, test } from './fixtures/scripted';

const contents = ({ body }) => body.messages.map(({ content }) => content);

test('a conversation keeps its history through a wait and a failure, and stays with its deployment', async ({
  launch,
  chat,
}) => {
  const { page } = await launch({ dataFolder: chat.dataFolder() });
  const box = page.getByRole('textbox', { name: 'Question', exact: true });
  await send(page, 'What is the fee?');
  const first = await chat.nextReply();
  first.send(chunk('It is '));

  await box.fill('Where do I pay?');
  await box.press('Enter');
  await expect(page.getByText('This is sent when the answer above has ended.')).toBeVisible();
  await page.getByRole('button', { name: 'Do not send' }).click();
  await expect(box).toHaveValue('Where do I pay?');
  await box.press('Enter');
  await expect(page.getByRole('button', { name: 'Do not send' })).toBeVisible();
  first.send(chunk('300.'), metadata(), done);
  const followUp = await chat.nextReply();
  expect(contents(followUp)).toEqual(['What is the fee?', 'It is 300.', 'Where do I pay?']);

  followUp.send({ type: 'error', message: 'Model unavailable' });
  await page.getByRole('button', { name: 'Ask again' }).dblclick();
  const again = await chat.nextReply();
  expect(contents(again)).toEqual(contents(followUp));
  again.send(chunk('At the office.'), metadata(), done);
  await finished(page.getByRole('region', { name: 'Turn 3' }));
  const rows = page.getByRole('region', { name: 'Sessions' }).getByRole('listitem');
  await expect(rows).toHaveText([/Failed \(1 of 3\)/]);

  await chooseDeployment(page, 'Demo');
  await expect(page.getByText('A question to Demo starts a new session.')).toBeVisible();
  await finished(await send(page, 'Where do I pay land tax?'));
  await expect(answerOf(page)).toHaveCount(1);
  await expect(rows).toHaveCount(2);
});
