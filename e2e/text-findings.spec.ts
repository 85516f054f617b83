import { answerOf, ask, expect, newSession, readVerdict, test, tryDemo } from './fixtures/scripted';

test('each fault in the text is found, and lost characters are marked in both views', async ({
  launch,
}) => {
  const { page } = await launch();
  await tryDemo(page);
  const askWith = async (fault, language = 'EN') => {
    await newSession(page);
    await page.getByRole('combobox', { name: 'Demo fault' }).selectOption(fault);
    const question =
      language === 'EN'
        ? 'How do I renew my identity card?'
        : 'Comment renouveler ma carte d’identité ?';
    return ask(page, question, { language });
  };

  for (const [fault, code, language] of [
    ['leaked-reasoning', 'reasoning-leak'],
    ['leaked-token', 'token-leak'],
    ['leaked-prompt', 'prompt-leak'],
    ['garbled', 'garbled-text'],
    ['no-answer', 'no-answer'],
    ['mixed-language', 'mixed-language'],
    ['changed-figure', 'translation-changed-figure', 'FR'],
  ]) {
    const turn = await askWith(fault, language);
    expect((await readVerdict(turn)).findings).toEqual([code]);
    await expect(answerOf(turn).getByRole('mark').first()).toBeVisible();
  }

  const turn = await askWith('lost-characters');
  const answer = answerOf(turn);
  const lost = answer.locator('mark[data-kind=lost]');
  // The fault's USSD code is in no document either.
  expect((await readVerdict(turn)).findings).toEqual(['unsupported-figure', 'markup-changes-text']);
  await expect(lost).toHaveText(['*', '*']);
  await expect(answer).not.toContainText('**identity card**');
  await turn.getByRole('button', { name: 'Show as sent' }).click();
  await expect(answer).toContainText('**identity card**');
  await expect(lost).toHaveText(['*', '*']);

  await page.getByRole('combobox', { name: 'Demo fault' }).selectOption('translation-failed');
  await expect(page.getByText('This fault needs a translation.')).toBeVisible();
});
