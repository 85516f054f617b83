import fc from 'fast-check';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromiumFlags, consoleEnvironment, electronBinary, packageFolder } from '../kit/launch';
import {
  answerOf,
  chunk,
  done,
  expect,
  finished,
  metadata,
  newSession,
  readVerdict,
  send,
  test,
} from '../fixtures/scripted';

const mayLoseMs = 250;

const savedTurns = (page) =>
  page.evaluate(async () => {
    const { calls } = window.genie;
    const listed = await calls['sessions.list']({ limit: 100 });
    const sessions = await Promise.all(listed.value.map(({ id }) => calls['sessions.get'](id)));
    return sessions
      .toReversed()
      .flatMap(({ value }) => value.turns.map(({ outcome, answer }) => ({ outcome, answer })));
  });

async function killRepeatedly({ launch, chat }, killAfterMs) {
  const dataFolder = chat.dataFolder();
  const kept = [];
  let app = await launch({ dataFolder });

  for (const [round, waitMs] of killAfterMs.entries()) {
    await newSession(app.page);
    const whole = await send(app.page, `Whole ${round}`);
    (await chat.nextReply()).send(chunk(`Answer ${round}`), metadata(), done);
    await finished(whole);
    kept.push({ outcome: 'complete', answer: `Answer ${round}` });

    await send(app.page, `Open ${round}`);
    const reply = await chat.nextReply();
    const sent = [];
    const writer = setInterval(() => {
      sent.push({ at: performance.now(), text: `w${sent.length} ` });
      reply.send(chunk(sent.at(-1).text));
    }, 5);
    await sleep(waitMs);
    const killedAt = performance.now();
    app.process.kill('SIGKILL');
    clearInterval(writer);
    await once(app.process, 'exit');

    app = await launch({ dataFolder });
    const turns = await savedTurns(app.page);
    const open = turns.pop();
    const textUntil = (time) => sent.map(({ at, text }) => (at <= time ? text : '')).join('');
    const owed = textUntil(killedAt - mayLoseMs);
    expect(turns).toEqual(kept);
    expect(open.outcome).toBe('interrupted');
    expect(open.answer.slice(0, owed.length)).toBe(owed);
    expect(textUntil(killedAt).slice(0, open.answer.length)).toBe(open.answer);
    kept.push(open);
  }
}

test('killed in mid-stream, it keeps all but the last 250 ms', ({ launch, chat }) =>
  killRepeatedly({ launch, chat }, [700, 40]));

test('killed 20 times, it keeps as much each time', { tag: '@soak' }, ({ launch, chat }) => {
  test.setTimeout(600_000);
  const killAfterMs = fc.sample(fc.integer({ min: 0, max: 900 }), { seed: 7, numRuns: 20 });
  return killRepeatedly({ launch, chat }, killAfterMs);
});

test('a reloaded window resumes the running turn', async ({ launch, chat }) => {
  const { page } = await launch({ dataFolder: chat.dataFolder() });
  const turn = await send(page, 'Still there?');
  const reply = await chat.nextReply();
  let words = 0;
  const writer = setInterval(() => reply.send(chunk(`w${words++} `)), 5);
  await expect(answerOf(turn)).toContainText('w3');
  await page.reload();
  await expect(answerOf(turn)).toContainText(`w${words + 20}`);
  clearInterval(writer);
  reply.send(done);
  expect(await readVerdict(turn)).toMatchObject({
    outcome: 'complete',
    answer: Array.from({ length: words }, (_, index) => `w${index}`).join(' '),
  });
});

test('a crashed window comes back with the running turn', async ({ launch, chat }) => {
  const { page, electron } = await launch({ dataFolder: chat.dataFolder() });
  const turn = await send(page, 'Still there?');
  const reply = await chat.nextReply();
  reply.send(chunk('Before, '));
  await expect(answerOf(turn)).toContainText('Before');

  const pagePid = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
  );
  process.kill(pagePid, 'SIGKILL');
  reply.send(chunk('during, '));
  // Playwright gives up on a page that has crashed, so main looks at it instead.
  const shown = () =>
    electron.evaluate(({ BrowserWindow }, oldPid) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      const isBack = !webContents.isCrashed() && webContents.getOSProcessId() !== oldPid;
      // A script that is sent while the page is being replaced never answers.
      const lost = new Promise((resolve) => setTimeout(resolve, 1000, ''));
      return isBack
        ? Promise.race([webContents.executeJavaScript('document.body.innerText'), lost])
        : '';
    }, pagePid);
  await expect.poll(shown).toContain('Before, during,');
  reply.send(chunk('after.'), metadata(), done);
  await expect.poll(shown).toMatch(/Before, during, after\.\s+Had sources/);
});

test('quitting in mid-stream keeps what had arrived', async ({ launch, chat }) => {
  const dataFolder = chat.dataFolder();
  const app = await launch({ dataFolder });
  const turn = await send(app.page, 'Still there?');
  (await chat.nextReply()).send(chunk('Half an ans'));
  await expect(answerOf(turn)).toContainText('Half an ans');
  await app.close();
  const { page } = await launch({ dataFolder });
  expect(await savedTurns(page)).toEqual([{ outcome: 'interrupted', answer: 'Half an ans' }]);
});

test('a second launch brings up the first window, and leaves', async ({ app }) => {
  const firstWindow = await app.electron.browserWindow(app.page);
  await firstWindow.evaluate((window) => window.hide());
  const second = spawn(await electronBinary(), [...chromiumFlags, packageFolder], {
    env: consoleEnvironment(app.dataFolder),
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect
    .poll(() => firstWindow.evaluate((window) => window.isVisible() && window.isFocused()))
    .toBe(true);
});
