import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { source } from '../main/protocol/fixtures/recordings';
import { visitSignInPage } from '../main/demo/sign-in-visitor';
import { button } from './fixtures/locators';
import { expectAccessible } from './fixtures/accessibility';
import { runCommand } from './fixtures/command-line';
import { answerOpenDialog } from './fixtures/dialogs';
import {
  addDeployment,
  answerOf,
  ask,
  chunk,
  done,
  expect,
  finished,
  metadata,
  newSession,
  openComparison,
  readComparison,
  rerun,
  send,
  showScreen,
  sideOf,
  signIn,
  signOut,
  sse,
  test,
  tryDemo,
} from './fixtures/scripted';

const question = 'How do I renew my identity card?';
const position = (page) => page.getByRole('slider', { name: 'Position' });

test('it was right on Friday: find it, re-run it, read what changed, and replay it offline', async ({
  launch,
  scratch,
  startDeployment,
}) => {
  const dataFolder = scratch();
  const before = await startDeployment({ pace: 0 });
  const friday = await launch({ dataFolder });
  await addDeployment(friday.page, { address: before.origin, name: 'Production' });
  await signIn(friday.page, visitSignInPage);
  await ask(friday.page, question);
  await newSession(friday.page);
  await ask(friday.page, 'How do I register a birth?');
  await signOut(friday.page);
  await friday.close();
  await before.close();

  const port = Number(new URL(before.origin).port);
  const after = await startDeployment({ variant: 'demo-after', pace: 0, port });
  const monday = await launch({ dataFolder });
  const changes = { gained: ['Fees 2023.pdf'], lost: ['Fees 2026.xlsx'], moved: [] };

  await test.step('three actions', async () => {
    const { page } = monday;
    await signIn(page, visitSignInPage);
    const library = page.getByRole('region', { name: 'Sessions' });
    await library.getByRole('searchbox').fill('renew card');
    await library.getByRole('button', { name: question }).click();
    await rerun(page);
    expect(await readComparison(page)).toEqual({
      summary:
        'The sources changed. B lost “Fees 2026.xlsx” and cites “Fees 2023.pdf” instead; one figure in the answer differs (300 → 250). The requests are the same.',
      sources: changes,
      removed: ['300', 'or by mobile money'],
      added: ['250'],
    });
    await expectAccessible(page);
  });

  await test.step('the backend notice is given once', async () => {
    const notice = monday.page.getByRole('note');
    await expect(notice).toContainText(/stores each re-run.*your own profile/);
    await rerun(monday.page);
    await expect(notice).toBeHidden();
    await signOut(monday.page);
    await monday.close();
    await after.close();
  });

  await test.step('offline and signed out, Replay opens on that comparison', async () => {
    const { page } = await launch({ dataFolder });
    await showScreen(page, 'Replay');
    expect((await readComparison(page)).sources).toEqual(changes);
    const whole = await answerOf(page).allInnerTexts();
    await page.keyboard.press('Home');
    await expect(answerOf(page)).toHaveText(['No text yet.', 'No text yet.']);
    await button(page, 'Play').click();
    await expect(answerOf(page)).toHaveText(whole, { useInnerText: true });

    await button(sideOf(page, 'B'), 'Inspect').click();
    await expect(page.getByRole('tabpanel', { name: 'Envelope' })).toContainText('Fees 2023.pdf');
    await button(sideOf(page, 'A'), 'Inspect').click();
    await expect(page.getByRole('tabpanel', { name: 'Envelope' })).toContainText('Fees 2026.xlsx');
  });

  await test.step('the command line agrees', async () => {
    const found = await runCommand(dataFolder, ['--json', 'sessions', '--search', 'renew card']);
    const [original, again] = ['asked', 'rerun'].map(
      (kind) => found.lines.find((line) => line.kind === kind).id,
    );
    const { code, lines } = await runCommand(dataFolder, ['compare', original, again, '--json']);
    expect(code).toBe(0);
    expect(lines).toMatchObject([
      {
        a: { deployment: 'Production' },
        question,
        sources: changes,
        figures: [{ a: '300', b: '250' }],
      },
    ]);
  });
});

test('the demo has a comparison ready, and lists the other run beside the first', async ({
  page,
}) => {
  await tryDemo(page);
  await showScreen(page, 'Replay');
  await button(page, 'Play').click();
  await expect(answerOf(page)).toHaveText([/300.*Fees 2026/s, /250.*Fees 2023/s]);
  expect((await readComparison(page)).sources.lost).toEqual(['Fees 2026.xlsx']);

  await button(page, 'Close B').click();
  await expect(answerOf(page)).toHaveCount(1);
  await showScreen(page, 'Ask');
  await expect(page.getByRole('region', { name: 'Sessions' }).getByRole('listitem')).toHaveCount(4);
  await button(page, 'Compare with another run').click();
  await page.getByRole('menuitem', { name: /^Demo after re-ingestion/ }).click();
  expect((await readComparison(page)).added).toEqual(['250']);

  await button(page, 'Swap A and B').click();
  await expect(sideOf(page, 'A').getByRole('deletion')).toHaveText('250');
});

test('by keyboard, each moment shows only what had arrived', async ({ launch, chat }) => {
  const { page } = await launch({ dataFolder: chat.dataFolder() });
  const turn = await send(page, question, { language: 'FR' });
  const reply = await chat.nextReply();
  reply.send(chunk('Pay '));
  await expect(answerOf(turn)).toHaveText('Pay');
  reply.send(
    chunk('300.'),
    metadata(),
    { type: 'translation', content: 'Payez 300. [[CONF:3]]' },
    done,
  );
  await finished(turn);
  await button(page, 'Replay').press('Enter');

  const answer = answerOf(sideOf(page, 'A'));
  await position(page).press('Home');
  const moments = [
    /^Pay\s*$/,
    /^Pay 300\.$/,
    /^Pay 300\..*guide\.pdf$/,
    /^Payez 300\..*guide\.pdf$/,
  ];
  for (const moment of moments) {
    await page.keyboard.press('ArrowRight');
    await expect(answer).toHaveText(moment);
  }
  const verdict = page.getByRole('group', { name: 'Verdict' });
  await expect(verdict).toBeHidden();
  await page.keyboard.press('ArrowLeft');
  await expect(answer).toHaveText(moments[2]);
  await button(page, 'Go to marker-leak in A').press('Enter');
  await expect(answer).toHaveText(moments[3]);

  await position(page).press('Home');
  for (const key of ['+', '+', '-', 's']) await page.keyboard.press(key);
  await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue('2');
  await expect(button(page, 'Skip waiting')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('combobox', { name: 'Speed' }).press('ArrowRight');
  await expect(answer).toHaveText(moments[0]);
  await button(page, 'Next frame').press('Space');
  await expect(verdict).toBeVisible();
  await expect(button(page, 'Play')).toBeVisible();

  await verdict.getByRole('button', { name: 'frame 4' }).press('Enter');
  await expect(page.getByRole('tab', { name: 'Frames' })).toHaveAttribute('aria-selected', 'true');
  await expectAccessible(page);
  await page.keyboard.press('s');
  await expect(button(page, 'Skip waiting')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tablist')).toBeHidden();
  await expect(verdict.getByRole('button', { name: 'frame 4' })).toBeFocused();
});

test('raw streams have no times: they step by frame, and compare as files', async ({
  app,
  page,
  scratch,
}) => {
  const folder = scratch();
  const [guide, fees] = [source('f-1', 'Guide.pdf'), source('f-2', 'Fees.xlsx')];
  function stream(name, ...payloads) {
    writeFileSync(join(folder, name), payloads.map(sse).join(''));
    return join(folder, name);
  }
  const citing = (...sources) => metadata({ source_documents: sources });
  const older = stream(
    'older.sse',
    chunk('ค่าธรรมเนียม'),
    chunk('สามร้อยบาท'),
    citing(guide, fees),
    done,
  );
  const newer = stream(
    'newer.sse',
    chunk('ค่าธรรมเนียม'),
    chunk('ห้าร้อยบาท'),
    citing({ ...guide, document_id: 'f-9' }),
    done,
  );

  await answerOpenDialog(app, older, newer);
  await button(page, 'Import').click();
  await expect(page.getByRole('region', { name: 'Sessions' }).getByRole('listitem')).toHaveCount(2);
  await page.keyboard.press('Escape');
  await openComparison(page, 'สามร้อย', 'ห้าร้อย');
  expect(await readComparison(page)).toEqual({
    summary: expect.stringContaining('Whether the requests were alike is unknown.'),
    sources: { gained: [], lost: ['Fees.xlsx'], moved: [] },
    removed: ['สาม'],
    added: ['ห้า'],
  });
  await expect(page.getByRole('region', { name: 'Player' })).toContainText(
    'A and B have no times, so the replay steps by frame.',
  );
  await expect(button(page, 'Re-run')).toBeDisabled();
  await position(page).fill('1');
  await expect(position(page)).toHaveAttribute('aria-valuetext', 'frame 1 / 4');
  await expect(answerOf(page)).toHaveText(['ค่าธรรมเนียม', 'ค่าธรรมเนียม']);
  await button(page, 'Next frame').click();
  await expect(answerOf(page)).toHaveText([/สามร้อยบาท$/, /ห้าร้อยบาท$/]);
  await page.keyboard.press('d');
  await expect(page.getByRole('deletion')).toHaveCount(0);

  const compare = (...args) => runCommand(app.dataFolder, ['compare', ...args]);
  const forPeople = await compare(older, newer);
  expect(forPeople).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^The sources changed.*\n {2}lost +Fees/),
  });
  const cut = await compare(older, stream('cut.sse', chunk('ค่า')), '--json');
  expect(cut.code).toBe(1);
  expect(cut.lines).toMatchObject([
    { outcome: { b: 'cut' }, sourcesCompared: false, sources: { lost: [] } },
  ]);
  const missing = await compare(older, 'no-such-thing', '--json');
  expect(missing).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('no file or saved session'),
  });
});
