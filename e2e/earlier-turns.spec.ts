import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chunk, done, metadata, sse } from '../main/protocol/fixtures/recordings';
import { answerOpenDialog } from './fixtures/dialogs';
import { button } from './fixtures/locators';
import { presetDeployment } from './fixtures/preset-deployment';
import { cardAnswer, registry } from './fixtures/registry';
import { ask, expect, showScreen, test } from './fixtures/test';

test('a check that met an outage is made again when the turn is next opened', async ({
  launch,
  scratch,
  serve,
}) => {
  const deployment = await registry();
  deployment.replies['/api/files/old'] = 503;
  const { page } = await launch({
    dataFolder: presetDeployment(scratch(), await serve(deployment.handle)),
  });
  await ask(page, 'How much is it to renew an identity card?');
  await expect(page.getByRole('button', { name: /^2 of 3 figures/ })).toBeVisible();
  delete deployment.replies['/api/files/old'];
  await showScreen(page, 'Documents');
  await showScreen(page, 'Ask');
  await expect(button(page, '3 of 3 figures are in the sources')).toBeVisible();
});

test('an imported stream with no question can be marked as wrong', async ({
  launch,
  scratch,
  serve,
}) => {
  const deployment = await registry();
  const stream = join(scratch(), 'reply.sse');
  const envelope = metadata({ source_documents: deployment.reply.sources });
  writeFileSync(stream, [chunk(cardAnswer), envelope, done].map(sse).join(''));
  const app = await launch({
    dataFolder: presetDeployment(scratch(), await serve(deployment.handle)),
  });
  const { page } = app;
  await answerOpenDialog(app, stream);
  await button(page, 'Import').click();
  await button(page, 'This is wrong').click();
  await page.getByLabel('It should say').fill('350');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Cause' })).toHaveAttribute(
    'data-cause',
    'not-ingested',
  );
  expect(deployment.asked).toEqual([]);
});
