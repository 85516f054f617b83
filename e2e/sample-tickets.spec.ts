import { expectAccessible } from './fixtures/accessibility';
import { button, turn } from './fixtures/locators';
import { answerOf, ask, expect, newSession, test } from './fixtures/test';

const ticket = (page, title) =>
  page.getByRole('region', { name: 'Sample tickets' }).getByRole('button', { name: title });

async function markAsWrong(page, shouldSay) {
  await button(page, 'This is wrong').click();
  await page.getByRole('textbox', { name: 'It should say' }).fill(shouldSay);
  await page.keyboard.press('Enter');
  return page.getByRole('group', { name: 'Cause' });
}

test('a newcomer finds the new fee in a document that failed to ingest, in three actions', async ({
  page,
}) => {
  await ticket(page, 'A wrong fee').dblclick();
  await expect(turn(page)).toContainText('Pay the fee of 300');
  const fee = await markAsWrong(page, '350');
  await expect(fee).toContainText('“350” is in Fees 2027.xlsx, a document that failed to ingest.');

  await newSession(page);
  await expectAccessible(page);
  await ticket(page, 'An outage').click();
  await expect(await markAsWrong(page, '30 days')).toContainText('The search failed');

  await newSession(page);
  await page.getByRole('combobox', { name: 'Demo fees' }).selectOption('new');
  await ask(page, 'How do I renew my identity card?');
  await expect(answerOf(page)).toContainText('Pay the fee of 350');

  await newSession(page);
  await ticket(page, 'A week’s sweep').click();
  await expect(page.getByRole('link', { name: 'Queries' })).toHaveAttribute('aria-current', 'page');
});
