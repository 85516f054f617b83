import { expectAccessible } from './fixtures/accessibility';
import { clipboardText } from './fixtures/outside';
import { fillScreens } from './fixtures/full-screens';
import { button } from './fixtures/locators';
import {
  chunk,
  done,
  expect,
  finished,
  metadata,
  send,
  showScreen,
  test,
  tryDemo,
} from './fixtures/scripted';
import { controlsOutOfReach, resize, runFromPalette, useTheme } from './fixtures/window';

const screens = ['Ask', 'Replay', 'Health', 'Queries', 'Documents', 'Suites', 'Settings'];

test(
  'every screen passes axe in both themes, and fits a small or zoomed window',
  { tag: '@soak' },
  async ({ app, page, scratch }) => {
    test.slow();
    await expectAccessible(page);
    await fillScreens(app, scratch());

    for (const [theme, ...size] of [
      ['light', 1024, 700, 1],
      ['dark', 1440, 880, 2],
    ]) {
      await resize(app, 1440, 880);
      await useTheme(page, theme);
      await showScreen(page, 'Ask');
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        await expectAccessible(page);
      }
      await resize(app, ...size);
      for (const screen of screens) {
        await showScreen(page, screen);
        await expect(page.getByRole('main').getByRole('button').first()).toBeVisible();
        await expectAccessible(page);
        expect(await controlsOutOfReach(page), screen).toEqual([]);
      }
      await showScreen(page, 'Queries');
      await page.getByRole('tab', { name: 'Look up on the deployment' }).click();
      await expect(page.getByRole('table', { name: 'Stored queries' })).toBeVisible();
      await expectAccessible(page);
      expect(await controlsOutOfReach(page), 'Look-up').toEqual([]);
      await page.getByRole('tab', { name: 'Swept answers' }).click();
    }
  },
);

test('keys, the palette and the native menu run the same commands', async ({ app, page }) => {
  const current = page.getByRole('navigation', { name: 'Screens' }).locator('[aria-current=page]');
  await tryDemo(page);
  for (const [index, screen] of screens.entries()) {
    await page.keyboard.press(`ControlOrMeta+${index + 1}`);
    await expect(current).toHaveAccessibleName(screen);
  }
  await runFromPalette(page, 'go to health');
  await expect(current).toHaveAccessibleName('Health');

  await page.keyboard.press('ControlOrMeta+K');
  await page.keyboard.type('identity');
  await expect(page.getByRole('option', { selected: true, name: /^How do I renew/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(current).toHaveAccessibleName('Ask');

  const roles = await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items.map(({ role }) => role)),
  );
  expect(roles).toEqual(expect.arrayContaining(['cut', 'paste', 'delete', 'minimize']));
  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().getMenuItemById('copy-diagnostics').click(),
  );
  await expect.poll(() => clipboardText(app)).toMatch(/^GENIE Console .*turn \S+ complete/s);
  expect(await clipboardText(app)).not.toContain('identity');
});

test('the theme, the panes and the window’s place outlive a restart', async ({
  launch,
  scratch,
}) => {
  const dataFolder = scratch();
  const bounds = { x: 40, y: 30, width: 1300, height: 800 };
  const looks = async ({ page, electron }) => ({
    bounds: await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getBounds(),
    ),
    dark: await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches),
    sessionsWidth: Math.round(
      (await page.getByRole('region', { name: 'Sessions' }).boundingBox()).width,
    ),
  });

  const first = await launch({ dataFolder });
  await first.electron.evaluate(
    ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
    bounds,
  );
  await useTheme(first.page, 'dark');
  const before = await looks(first);
  await first.page.getByRole('separator', { name: 'Resize conversation' }).press('ArrowRight');
  await expect
    .poll(async () => (await looks(first)).sessionsWidth)
    .toBeGreaterThan(before.sessionsWidth + 30);
  const { sessionsWidth } = await looks(first);
  await first.close();

  const second = await launch({ dataFolder });
  await expect.poll(() => looks(second)).toEqual({ bounds, dark: true, sessionsWidth });
  await resize(second, 1024, 700);
  await expectAccessible(second.page);
  expect(await controlsOutOfReach(second.page)).toEqual([]);
});

test('a screen reader hears an answer once, when it has ended', async ({ launch, chat }) => {
  const { page } = await launch({ dataFolder: chat.dataFolder() });
  const spoken = page
    .locator('[aria-live], [role=status], [role=alert], [role=log]')
    .filter({ hasText: 'old card' });
  const turn = await send(page, 'What do I bring?');
  const reply = await chat.nextReply();
  reply.send(chunk('Bring your **old card**'));
  await expect(turn).toContainText('old card');
  await expect(spoken).toHaveCount(0);

  reply.send(chunk('.'), metadata(), done);
  await finished(turn);
  await expect(spoken).toHaveText(['Complete. Bring your old card.']);
  await expect(button(turn, 'Stop')).toBeHidden();
});
