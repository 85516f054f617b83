import { clipboardText } from './fixtures/outside';
import { answerOf, chunk, done, expect, finished, metadata, send, test } from './fixtures/scripted';

test('the inspector shows the envelope, the frames, the timing and the request', async ({
  launch,
  chat,
}) => {
  const app = await launch({ dataFolder: chat.dataFolder() });
  const { page } = app;
  const turn = await send(page, "What's $(the) `fee`?");
  const reply = await chat.nextReply();
  const filler = Array.from({ length: 2000 }, (_, index) => chunk(` w${index}`));
  const envelope = metadata({ self_confidence: null, rollout: 'canary' });
  reply.send(chunk('Seventy'), chunk(' shillings.|<-M'), chunk('SG->|\n\n'), ...filler);
  reply.send(envelope, done);
  await finished(turn);
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const openTab = (name) => inspector.getByRole('tab', { name }).click();
  const frames = inspector.getByRole('listbox', { name: 'Frames' }).getByRole('option');

  await test.step('Envelope', async () => {
    await openTab('Envelope');
    await expect(inspector.getByRole('listitem').first()).toHaveText(
      /1 Identity card guide\.pdf\s*0\.91\s*Identity/,
    );
    await expect(inspector).toContainText('rollout: "canary"');
    await inspector.getByText('Raw JSON').click();
    await inspector.getByRole('button', { name: 'Copy JSON' }).click();
    await expect.poll(() => clipboardText(app)).toContain('canary');
    expect(JSON.parse(await clipboardText(app))).toEqual(envelope);
  });

  await test.step('a finding leads to its frames', async () => {
    await turn.getByRole('button', { name: 'frames 2–3' }).click();
    await expect(inspector.getByRole('option', { selected: true }).and(frames)).toHaveText([
      /shillings/,
      /SG->/,
    ]);
    expect(await frames.count()).toBeLessThan(100);
  });

  await test.step('a frame marks its text, and the reverse', async () => {
    await frames.filter({ hasText: 'Seventy' }).click();
    await expect(answerOf(turn).locator('[data-kind=picked]')).toHaveText('Seventy');
    await page.keyboard.press('ArrowDown');
    const picked = inspector.getByRole('region', { name: 'Picked frame' });
    await expect(picked).toContainText('Frame 2 ');
    await answerOf(turn)
      .getByText('Seventy')
      .click({ position: { x: 12, y: 10 } });
    await expect(picked).toContainText('Frame 1 ');

    await inspector.getByRole('searchbox', { name: 'Filter frames' }).fill('W1999');
    await expect(frames).toHaveText([/^2003/]);
  });

  await test.step('a finding’s link shows its frames under a filter, and in a narrow window', async () => {
    const link = turn.getByRole('button', { name: 'frames 2–3' });
    const picked = inspector.getByRole('option', { selected: true }).and(frames);
    await link.click();
    await expect(picked).toHaveCount(2);
    await page.setViewportSize({ width: 700, height: 700 });
    await expect(inspector).toBeHidden();
    await link.click();
    await expect(picked).toHaveCount(2);
  });

  await test.step('Timing', async () => {
    await openTab('Timing');
    await expect(inspector).toContainText(/Headers\d+\.\d\d s.*Envelope\d+\.\d\d s/);
  });

  await test.step('Request', async () => {
    await openTab('Request');
    await expect(inspector).toContainText(reply.request.headers.traceparent);
    await inspector.getByRole('button', { name: 'Copy as cURL' }).click();
    await expect.poll(() => clipboardText(app)).toContain(`${chat.origin}/api/queries/stream`);
    expect(await clipboardText(app)).toContain("What'\\''s $(the) `fee`?");
  });
});
