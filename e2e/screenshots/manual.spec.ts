import { join } from 'node:path';
import { askWithFault, switchDemoServices } from '../fixtures/demo';
import { headline } from '../fixtures/health';
import { expect, readComparison, showScreen, test, tryDemo } from '../fixtures/test';
import { resize, useTheme } from '../fixtures/window';
import { packageFolder } from '../kit/launch';

test('the pictures in the README', async ({ app, page }) => {
  async function save(name) {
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

  await useTheme(page, 'dark');
  await showScreen(page, 'Health');
  await switchDemoServices(page, false, 'document-repository');
  await expect(headline(page)).toContainText('The document repository is down.');
  await save('health');
});
