import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { askWithFault } from './fixtures/demo';
import { answerSaveDialog } from './fixtures/dialogs';
import { fillScreens } from './fixtures/full-screens';
import { button } from './fixtures/locators';
import { expect, test, tryDemo } from './fixtures/scripted';
import { controlsOutOfReach, resize } from './fixtures/window';

const languages = [
  {
    code: 'es',
    setting: 'Language',
    menu: '&Archivo',
    verdict: 'Un marcador interno llegó a la respuesta visible.',
    escalate: 'Escalar',
    writtenIn: 'Redactado en',
    save: 'Guardar informe…',
  },
  {
    code: 'fr',
    setting: 'Idioma',
    menu: '&Fichier',
    verdict: 'Un marqueur interne est apparu dans la réponse visible.',
    escalate: 'Remonter',
    writtenIn: 'Rédigé en',
    save: 'Enregistrer le rapport…',
  },
];

/** Labels that are wider than their own box, with no ellipsis to say so. */
const clippedLabels = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        'html, button, a, label, th, dt, h1, h2, .badge, [role=columnheader], .scores',
      ),
    ]
      .filter((label) => label.clientWidth > 1 && label.scrollWidth > label.clientWidth + 1)
      .filter((label) => getComputedStyle(label).textOverflow !== 'ellipsis')
      .map((label) => label.textContent.slice(0, 80)),
  );

async function expectToFit(page, place) {
  expect
    .soft([...(await controlsOutOfReach(page)), ...(await clippedLabels(page))], place)
    .toEqual([]);
}

async function chooseLanguage(page, { code, setting }) {
  await page.locator('a[href="#settings"]').click();
  await page.getByRole('combobox', { name: setting, exact: true }).selectOption(code);
  await expect(page.locator('html')).toHaveAttribute('lang', code);
}

async function openLatestSession(page) {
  await page.locator('a[href="#ask"]').click();
  await page.locator('.session-item').first().click();
}

test('each language words verdicts, menus and reports, and they fit 1024 px', async ({
  app,
  page,
  scratch,
}) => {
  await tryDemo(page);
  await askWithFault(page, 'Leaked marker', 'How do I renew my identity card?');
  await resize(app, 1024, 700);

  for (const { code, setting, menu, verdict, escalate, writtenIn, save } of languages) {
    await chooseLanguage(page, { code, setting });
    const menus = await app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.map(({ label }) => label),
    );
    expect(menus).toContain(menu);

    await openLatestSession(page);
    await expect(page.locator('[data-finding=marker-leak]')).toContainText(verdict);

    await button(page, escalate).click();
    for (const [language, sentence] of [
      [code, verdict],
      ['en', 'An internal marker reached the visible answer.'],
    ]) {
      const path = join(scratch(), 'report.html');
      await answerSaveDialog(app, path);
      await page.getByRole('combobox', { name: writtenIn }).selectOption(language);
      await button(page, save).click();
      await expect(page.getByRole('dialog').getByText(path)).toBeAttached();
      expect(readFileSync(path, 'utf8')).toContain(`<html lang="${language}">`);
      expect(readFileSync(path, 'utf8')).toContain(sentence);
    }
    await expectToFit(page, `${code} escalation`);
    await page.keyboard.press('Escape');
  }
});

test(
  'every screen fits 1024 px in each language',
  { tag: '@soak' },
  async ({ app, page, scratch }) => {
    test.slow();
    await fillScreens(app, scratch());
    await resize(app, 1024, 700);

    for (const { code, setting } of languages) {
      await chooseLanguage(page, { code, setting });
      await openLatestSession(page);
      for (const link of await page.locator('.sidebar a').all()) {
        await link.click();
        await expect(page.getByRole('main').getByRole('button').first()).toBeVisible();
        await expect(page.getByRole('main').locator('.loading')).toHaveCount(0);
        const screen = `${code} ${await link.getAttribute('href')}`;
        await expectToFit(page, screen);
        for (const tab of await page.getByRole('main').getByRole('tab').all()) {
          await tab.click();
          await expectToFit(page, `${screen} ${await tab.textContent()}`);
        }
      }
    }
  },
);

test('the window follows the system’s language', async ({ launch }) => {
  const { page } = await launch({ env: { GENIE_CONSOLE_LANGUAGE: 'fr-CA' } });
  await expect(page.getByRole('heading', { name: 'D’une réclamation à sa cause' })).toBeVisible();
});
