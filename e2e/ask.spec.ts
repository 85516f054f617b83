import { clipboardText } from './fixtures/outside';
import {
  answerOf,
  ask,
  bytesLiteral,
  chunk,
  done,
  expect,
  metadata,
  newSession,
  readVerdict,
  send,
  test,
  tryDemo,
} from './fixtures/scripted';

test('the demo answers with no typing, in other languages, and with faults', async ({ launch }) => {
  // The other specs run the demo with shorter delays.
  const { page } = await launch({ env: { GENIE_CONSOLE_DEMO_PACE: undefined } });
  expect(await readVerdict(await tryDemo(page))).toMatchObject({
    outcome: 'complete',
    findings: [],
    answer: expect.stringContaining('300'),
    sources: expect.arrayContaining(['Fees 2026.xlsx']),
  });

  await newSession(page);
  const arabic = await ask(page, 'كيف أجدد بطاقة الهوية؟', { language: 'AR' });
  expect((await readVerdict(arabic)).findings).toEqual([]);
  await expect(answerOf(arabic).getByText('بطاق').first()).toHaveCSS('direction', 'rtl');

  await newSession(page);
  await page.getByRole('combobox', { name: 'Demo fault' }).selectOption('Leaked marker');
  const leaked = await ask(page, 'How do I register a birth?', { language: 'EN' });
  expect((await readVerdict(leaked)).findings[0]).toBe('marker-leak');
  await expect(answerOf(leaked).getByRole('mark').first()).toHaveText('|<-MSG->|');
});

test('an answer is drawn as it comes, and the next question carries it', async ({
  launch,
  chat,
}) => {
  const app = await launch({ dataFolder: chat.dataFolder() });
  const { page } = app;
  const turn = await send(page, 'What do I bring?', { language: 'fr' });
  const reply = await chat.nextReply();
  expect(reply.request.url).toBe('/api/queries/stream');
  expect(reply.request.headers.traceparent).toMatch(/^00-[\da-f]{32}-[\da-f]{16}-01$/);
  expect(reply.body.context.language).toBe('FR');

  reply.send(chunk('Bring **your old'));
  await expect(answerOf(turn).getByRole('strong')).toHaveText('your old');
  await expect(answerOf(turn)).toHaveAttribute('aria-busy', 'true');
  await expect(answerOf(turn).getByText('Identity card guide.pdf')).toBeHidden();
  const spoken = page.getByRole('region', { name: 'Notices' });
  await expect(spoken).toBeEmpty();

  reply.send(chunk(' card**.\n\n\n\nThanks.[[CONF:9]]'), metadata(), done);
  expect(await readVerdict(turn)).toMatchObject({
    outcome: 'complete',
    findings: ['marker-leak', 'blank-run'],
    sources: ['Identity card guide.pdf'],
  });
  await reply.hungUp;
  await expect(spoken).toContainText('Bring your old card.');

  await page.getByRole('button', { name: 'Copy clean answer' }).click();
  await expect.poll(() => clipboardText(app)).toBe('Bring **your old card**.\n\nThanks.');

  await send(page, 'And the fee?');
  const followUp = await chat.nextReply();
  expect(followUp.body.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
  expect(followUp.body.sessionId).toBe(reply.body.sessionId);
  expect(followUp.request.headers.traceparent).not.toBe(reply.request.headers.traceparent);
});

test('eight turns stream at once, and Stop ends just its own', async ({ launch, chat }) => {
  const { page } = await launch({ dataFolder: chat.dataFolder() });
  const replies = [];
  for (let number = 1; number <= 8; number++) {
    await newSession(page);
    await send(page, `Question ${number}`);
    replies.push(await chat.nextReply());
    replies.at(-1).send(chunk(`Start of ${number}`));
  }
  const rows = page.getByRole('region', { name: 'Sessions' }).getByRole('listitem');
  const turn = page.getByRole('region', { name: 'Turn 1' });
  const open = async (number) => {
    await rows
      .filter({ hasText: `Question ${number}` })
      .getByRole('button')
      .click();
    await expect(answerOf(turn)).toContainText(`Start of ${number}`);
  };

  await open(1);
  await turn.getByRole('button', { name: 'Stop' }).click();
  await replies[0].hungUp;
  expect(await readVerdict(turn)).toMatchObject({ outcome: 'cancelled', answer: 'Start of 1' });

  for (let number = 2; number <= 8; number++) {
    await open(number);
    replies[number - 1].send(metadata(), done);
    expect((await readVerdict(turn)).outcome).toBe('complete');
  }
});

test('overrides are checked, and sent on the direct route only', async ({ launch, chat }) => {
  const backend = await launch({ dataFolder: chat.dataFolder() });
  await backend.page.getByRole('button', { name: 'Overrides' }).click();
  await expect(backend.page.getByText('no effect on the backend route')).toBeVisible();
  await backend.close();

  const { page } = await launch({ dataFolder: chat.dataFolder({ route: 'direct' }) });
  const question = page.getByRole('textbox', { name: 'Question' });
  async function override(name, value) {
    await page.getByRole('button', { name: 'Overrides' }).click();
    await page.getByRole('textbox', { name, exact: true }).fill(value);
    await page.keyboard.press('Escape');
  }
  await override('top_n', '0');
  await question.fill('Which fees?');
  await question.press('Enter');
  await expect(page.getByRole('alert')).toContainText('“top_n” must be at least 1');
  await expect(question).toHaveValue('Which fees?');

  await override('top_n', '2');
  await override('k', '7');
  const turn = await send(page, 'Which fees?');
  const reply = await chat.nextReply();
  expect(reply.request.url).toBe('/v1/chatqna');
  expect(reply.body).toMatchObject({
    k: 7,
    top_n: 2,
    retriever_parameters: { k: 7 },
    reranker_parameters: { top_n: 2 },
  });
  reply.send(bytesLiteral('Très peu.'), metadata(), '[DONE]');
  await expect(answerOf(turn)).toContainText('Très peu.');
});

test('a question past the limit is refused, and stays in the box', async ({ launch, chat }) => {
  const { page } = await launch({ dataFolder: chat.dataFolder() });
  const question = page.getByRole('textbox', { name: 'Question' });
  const tooLong = 'why '.repeat(8001);
  await question.fill(tooLong);
  await question.press('Enter');
  await expect(page.getByRole('alert')).toContainText('at most 32,000 characters');
  await expect(question).toHaveValue(tooLong);
});
