import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { helpDesk, newFee } from '../cases/fixtures/help-desk';
import { scratchFolder } from '../runtime/fixtures/scratch-folder';
import { readBundle } from '../sessions/bundle/read-bundle';
import { escalationApi } from './escalate';

const redaction = { redact: true, words: ['Amina'] };

async function handedOn(desk, reader, questions) {
  const opened = [];
  for (const text of questions) opened.push(await desk.openCase({ text }));
  const sessions = opened.map(({ sessionId }) => desk.store.storedSession(sessionId));
  const choices = {
    ...redaction,
    handOff: { reader, turnIds: opened.map(({ turnId }) => turnId) },
  };
  const path = join(scratchFolder(), 'report.html');
  escalationApi.saveEscalation(sessions, choices, { output: 'report', path });
  return {
    ...escalationApi.previewEscalation(sessions, choices),
    report: readFileSync(path, 'utf8'),
  };
}

const questions = [
  'I am Amina, 0712 345 678. What does renewing my identity card cost?',
  'Identity card renewal fee?',
];

test('the content team gets the document, the place and the change once, and no frames', async () => {
  const { summary, report } = await handedOn(helpDesk(), 'content', questions);
  expect(summary).toMatch(/^# For the content team: Fees 2027.md/);
  expect(
    summary.match(/What to change:\*\* Ingest Fees 2027.md. Retract or correct Fees 2026.md./g),
  ).toHaveLength(1);
  expect(summary).toContain('Identity card renewal · Fee: 350');
  expect(summary).toContain('| Identity card renewal fee? |');
  for (const output of [summary, report])
    expect(output).not.toMatch(/frame|trace|HTTP |Amina|0712/i);
});

test('no document’s version is taken for a number, and a masked right value is warned of', async () => {
  const desk = helpDesk();
  desk.shelve({ state: 'failed', version: 'abc,8707,1797325920000' });
  expect(await handedOn(desk, 'content', questions.slice(1))).toMatchObject({
    removed: expect.not.arrayContaining([expect.objectContaining({ kind: 'number' })]),
    changesDiagnosis: false,
  });
  const { sessionId } = await desk.openCase({ complaint: { shouldSay: '0800 123 456' } });
  expect(
    escalationApi.previewEscalation([desk.store.storedSession(sessionId)], redaction)
      .changesDiagnosis,
  ).toBe(true);
});

test('the platform team gets the evidence of each case', async () => {
  const { summary, report } = await handedOn(helpDesk(), 'platform', questions);
  expect(summary.match(/\*\*Case:\*\* open/g)).toHaveLength(2);
  expect(report).toMatch(/3 frames/);
});

test('a hand-off holds no passage of a restricted document', async () => {
  const desk = helpDesk();
  desk.shelve({ restricted: true });
  const { summary, report } = await handedOn(desk, 'content', questions.slice(1));
  expect(summary).toContain('restricted');
  expect(summary + report).not.toContain('Fee: 350');
});

test('a case travels in a redacted bundle, and can be verified where it arrives', async () => {
  const [here, there] = [helpDesk(), helpDesk()];
  const { turnId, sessionId } = await here.openCase();
  await here.verify(turnId);
  await here.cases.close(turnId, 'Amina rang from 0712 345 678.');
  await here.cases.reopen(turnId);
  const path = join(scratchFolder(), 'bundle.json');
  const marks = { redact: true, words: ['Amina', 'closed', 'failing'] };
  escalationApi.saveEscalation([here.store.storedSession(sessionId)], marks, {
    output: 'bundle',
    path,
  });
  const text = readFileSync(path, 'utf8');
  expect(text).not.toMatch(/Amina|0712/);
  expect(text).not.toContain((await here.soleCase()).history[3].answersIn);

  const [{ session, importKey }] = readBundle(JSON.parse(text));
  await there.store.addSession(session, importKey);
  const [sent, arrived] = [await here.soleCase(), await there.soleCase()];
  expect(arrived).toMatchObject({
    state: 'open',
    cause: 'not-ingested',
    shouldSay: '350',
    guarded: false,
  });
  expect(arrived.told.toSpliced(4, 1)).toEqual(sent.told.toSpliced(4, 1));

  there.live.reply = newFee;
  await there.verify(arrived.turnId);
  expect((await there.soleCase()).state).toBe('verified');
});
