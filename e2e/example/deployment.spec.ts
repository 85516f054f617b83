// Copy this file to test your own deployment. docs/automation.md explains the kit.
import {
  addDeployment,
  ask,
  chooseDeployment,
  expect,
  readComparison,
  readVerdict,
  rerun,
  signIn,
  test,
} from 'genie-console/playwright';

const { GENIE_ADDRESS, GENIE_USER = '', GENIE_PASSWORD = '' } = process.env;

test('an answer is whole, cites its guide, and keeps its sources', async ({ page, playwright }) => {
  if (GENIE_ADDRESS) {
    await addDeployment(page, { name: 'Staging', address: GENIE_ADDRESS });
    const browser = await playwright.chromium.launch({ executablePath: process.env.BROWSER });
    await signIn(page, async (link) => {
      const login = await browser.newPage();
      await login.goto(link);
      await login.getByRole('textbox', { name: 'Username' }).fill(GENIE_USER);
      await login.getByRole('textbox', { name: 'Password' }).fill(GENIE_PASSWORD);
      await login.getByRole('button', { name: 'Sign In' }).click();
    });
    await browser.close();
  } else {
    await chooseDeployment(page, 'Demo');
  }

  const verdict = await readVerdict(await ask(page, 'How do I renew my identity card?'));
  expect(verdict).toMatchObject({ outcome: 'complete', findings: [] });
  expect(verdict.sources.join()).toMatch(/guide\.pdf/i);

  await rerun(page);
  expect((await readComparison(page)).sources).toMatchObject({ gained: [], lost: [] });
});
