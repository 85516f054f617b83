import { join } from 'node:path';
import { askWithFault, switchDemoServices } from '../fixtures/demo';
import { headline } from '../fixtures/health';
import { expect, newSession, readComparison, showScreen, test, tryDemo } from '../fixtures/test';
import { resize, useTheme } from '../fixtures/window';
import { packageFolder } from '../kit/launch';

test('the pictures in the README', async ({ app, page }) => {
  async function save(name) {
    for (const dismiss of await page.getByRole('button', { name: 'Dismiss' }).all())
      await dismiss.click();
    await page.mouse.move(0, 0);
    await page.screenshot({ path: join(packageFolder, 'docs/images', `${name}.png`) });
  }
  await resize(app, 1440, 880);
  await useTheme(page, 'light');
  await tryDemo(page);
  await showScreen(page, 'Replay');
  await readComparison(page);
  await save('replay');

  await askWithFault(page, 'Weak sources', 'Where do I pay land tax?');
  await askWithFault(page, 'Cut off', 'How do I get a business permit?');
  await askWithFault(page, 'No fault', 'كيف أجدد بطاقة الهوية؟', { language: 'AR' });
  await askWithFault(page, 'Leaked marker', 'How do I renew my identity card?');
  await save('ask');

  await newSession(page);
  await page.getByRole('combobox', { name: 'Demo fault' }).selectOption('No fault');
  await page.getByRole('button', { name: 'A week’s sweep' }).click();
  await expect(page.getByRole('region', { name: 'Overview' })).toContainText('solar', {
    timeout: 90_000,
  });
  await expect(page.getByText(/partial/i)).toHaveCount(0, { timeout: 90_000 });
  await save('sweep');

  await showScreen(page, 'Ask');
  await page.getByRole('button', { name: 'A wrong fee' }).click();
  await page.getByRole('button', { name: 'This is wrong' }).click();
  await page.getByRole('textbox', { name: 'It should say' }).fill('350');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Cause' })).toContainText('failed to ingest');
  await expect(page.getByRole('region', { name: 'Who else got it' })).toContainText('citizens');
  await resize(app, 1440, 930);
  await save('cause');
  await resize(app, 1440, 880);

  await useTheme(page, 'dark');
  await showScreen(page, 'Health');
  await switchDemoServices(page, false, 'document-repository');
  await expect(headline(page)).toContainText('The document repository is down.');
  await save('health');
});
