import { expectAccessible } from './fixtures/accessibility';
import { switchDemoFees } from './fixtures/demo';
import { pressByKeyboard } from './fixtures/keyboard';
import { button, turn } from './fixtures/locators';
import { clipboardText } from './fixtures/outside';
import { answerOf, ask, expect, newSession, test } from './fixtures/test';

const ticket = (page, title) =>
  page.getByRole('region', { name: 'Sample tickets' }).getByRole('button', { name: title });

const causeOf = (page) => page.getByRole('group', { name: 'Cause' });

async function markAsWrong(page, shouldSay) {
  await pressByKeyboard(button(page, 'This is wrong'), 'Shift+Tab');
  await expect(page.getByRole('textbox', { name: 'It should say' })).toBeFocused();
  await page.keyboard.type(`${shouldSay}\n`);
  await expect(causeOf(page)).toBeFocused();
  return causeOf(page);
}

test('a newcomer finds the new fee in a document that failed to ingest, and works on by keyboard', async ({
  app,
  page,
}) => {
  const notices = page.getByRole('region', { name: 'Notices' });
  await ticket(page, 'A wrong fee').dblclick();
  await expect(turn(page)).toContainText('Pay the fee of 300');
  await expect(notices).toContainText('type 350');
  await pressByKeyboard(button(page, 'This is wrong'), 'Shift+Tab');
  await page.keyboard.press('Escape');
  await expect(button(page, 'This is wrong')).toBeFocused();
  const fee = await markAsWrong(page, '350');
  await expect(fee).toContainText('“350” is in Fees 2027.xlsx, a document that failed to ingest.');
  await expect(notices).toHaveText(/^(?!.*type 350).*play the content team/);

  await pressByKeyboard(button(page, 'Verify fix'), 'Shift+Tab');
  await expect(page.getByRole('group', { name: 'Verification' })).toContainText('Still wrong');
  await pressByKeyboard(button(page, 'Hand on'));
  await expect(button(page, 'Copy summary')).toBeEnabled();
  await pressByKeyboard(button(page, 'Copy summary'));
  await expect.poll(() => clipboardText(app)).toContain('For the content team');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Hand on')).toBeFocused();

  const otherPassages = page.locator('summary', { hasText: 'other passages' });
  await pressByKeyboard(otherPassages);
  await expectAccessible(page, 'main');
  await pressByKeyboard(button(page, 'Follow this passage').first());
  await expect(fee).not.toContainText('failed to ingest');
  await expect(otherPassages).toBeFocused();

  await newSession(page);
  await expectAccessible(page);
  await pressByKeyboard(ticket(page, 'An outage'), 'Shift+Tab');
  await expect(notices).toContainText('type 30 days');
  await page.keyboard.press('ControlOrMeta+3');
  await expect(notices).not.toContainText('type 30 days', { timeout: 5000 });
  await page.keyboard.press('ControlOrMeta+1');
  await expect(await markAsWrong(page, '30 days')).toContainText('The search failed');
  await pressByKeyboard(button(page, 'Ask the same question again'));
  await expect(causeOf(page)).toContainText('Tried:');
  await expect(causeOf(page)).toBeFocused();

  await newSession(page);
  await switchDemoFees(page, 'new');
  await ask(page, 'How do I renew my identity card?');
  await expect(answerOf(page)).toContainText('Pay the fee of 350');

  await newSession(page);
  await ticket(page, 'A week’s sweep').click();
  await expect(page.getByRole('link', { name: 'Queries' })).toHaveAttribute('aria-current', 'page');
});
