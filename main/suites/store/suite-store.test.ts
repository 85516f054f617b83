import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { basicChecks } from '#contract/suite';
import { describeCheck } from '#contract/suite-wording';
import { recordingOfAnswer, requestOf } from '../../protocol/fixtures/recordings';
import { newSession } from '../../sessions/new-session';
import {
  bytesOnDisk,
  placeIn,
  saveAnswer,
  storeIn,
  titlesFound,
} from '../../sessions/store/fixtures/stored';
import { Database } from '../../storage/database';
import { readSuite } from '../files/read-suite';
import { writeSuiteFile } from '../files/suite-file';
import { citing, questionOf } from '../fixtures/answers';

const staging = { id: 'staging', name: 'Staging' };
const newRun = (store, suiteId, repeats) =>
  store.createRun({ suiteId, deployment: staging, repeats, gate: {} });
const plain = (text) => ({ question: questionOf(text), checks: basicChecks });
const holds = (store, word) => bytesOnDisk(store.folder).includes(word);

async function pinned(answered = {}) {
  const store = storeIn();
  const suiteId = store.createSuite('Services');
  const { session, place } = saveAnswer(store, answered);
  return { store, suiteId, session, held: await store.pinToSuite(suiteId, place.id) };
}

/** Saves an answer as a run does, short of keeping it. */
function record(store, attempt, answer, envelope = {}) {
  const { session, question } = store.beginAnswer(attempt);
  const place = placeIn(session);
  const recording = recordingOfAnswer(answer, { envelope, request: requestOf(question) });
  store.saveTurn(session, place, recording, 0);
  return () => store.keepAnswer(attempt, place, { settled: true, refusals: 0 });
}

async function run(store, suiteId, answer, envelope = {}) {
  const runId = newRun(store, suiteId, 1);
  for (const attempt of store.claimRun(runId)) await record(store, attempt, answer, envelope)();
  store.releaseRun(runId, null);
  return runId;
}

const statuses = async (store, runId, earlierRunId = null) =>
  (
    await store.runReport({
      run: store.suiteRun(runId),
      earlierRun: earlierRunId && store.suiteRun(earlierRunId),
    })
  ).results.map(({ status }) => status);

describe('baselines', () => {
  test('outlive their session and retention, and stay out of the library', async () => {
    const { store, suiteId, session, held } = await pinned();
    await run(store, suiteId, 'Yes.');
    store.deleteSession(session.id);
    await store.confirmDeletion(session.id);
    await store.erase({ kind: 'due', now: Date.now() + 1e12, retentionDays: 1 });
    expect(titlesFound(store)).toEqual([]);
    expect(store.turn(held.baseline.turnId).answer).toBe('Bring your old card.');
  });

  test('pinning the same question again replaces its baseline', async () => {
    const { store, suiteId, held } = await pinned();
    const { place } = saveAnswer(store, { envelope: citing('New.pdf') });
    await store.pinToSuite(suiteId, place.id);
    const [only, ...others] = store.suiteQuestions(suiteId);
    expect(others).toEqual([]);
    expect(only.checks.map(describeCheck)).toContain('cites New.pdf');
    expect(store.turn(held.baseline.turnId)).toBeNull();
  });

  test('an accepted one ends the regression, and outlives its run', async () => {
    const { store, suiteId, held } = await pinned();
    const runId = await run(store, suiteId, 'New words.', citing('New.pdf'));
    expect(await statuses(store, runId)).toEqual(['regressed']);
    expect(await store.acceptBaselines(runId, [held.key])).toBe(1);
    expect(await statuses(store, runId)).toEqual(['passed']);
    await store.deleteRun(runId);
    expect(store.turn(store.suiteQuestions(suiteId)[0].baseline.turnId).answer).toBe('New words.');
  });

  test.each([
    ['lost its source', { source_documents: [] }],
    ['cites another file', citing('Other.pdf')],
    ['has a low confidence', { confidence_score: 0.2 }],
  ])('of repeated answers, the one that %s is not accepted', async (_name, odd) => {
    const store = storeIn();
    const { suiteId, keys } = store.addToNamedSuite('Services', [plain('Fee?')]);
    const runId = newRun(store, suiteId, 3);
    for (const attempt of store.claimRun(runId))
      await record(store, attempt, 'Yes.', attempt.attempt === 1 ? odd : {})();
    await store.acceptBaselines(runId, keys);
    expect(store.suiteQuestions(suiteId)[0].checks.map(describeCheck)).toEqual(
      expect.arrayContaining(['cites Identity card guide.pdf', 'confidence at least 0.81']),
    );
  });

  test('a removed check stays removed, whatever is accepted in between', async () => {
    const { store, suiteId, held } = await pinned({ envelope: citing('Offices.html') });
    await store.editSuiteQuestion(held.key, { question: held.question, checks: basicChecks });
    for (const name of ['Guide.pdf', 'Offices.html'])
      await store.acceptBaselines(await run(store, suiteId, 'Yes.', citing(name)), [held.key]);
    expect(store.suiteQuestions(suiteId)[0].checks).toEqual(basicChecks);
    const file = Buffer.from(writeSuiteFile('Services', store.draftQuestions([held.key])));
    expect(readSuite(file).questions[0].removedChecks).toContain('cites offices.html');
  });

  test('an answer that did not complete is not accepted', async () => {
    const { store, suiteId, held } = await pinned();
    expect(await store.acceptBaselines(await run(store, suiteId, ''), [held.key])).toBe(0);
    expect(store.suiteQuestions(suiteId)).toEqual([held]);
  });

  test('travel through a file, with the mark of a citizen’s question', async () => {
    const { store, suiteId, held } = await pinned({
      session: newSession({ kind: 'looked-up', title: 'Q' }),
    });
    expect(store.citizenQuestions(suiteId)).toEqual([
      { fromCitizen: true, deploymentId: 'production' },
    ]);
    const { questions } = readSuite(
      Buffer.from(writeSuiteFile('Services', store.draftQuestions([held.key]))),
    );
    const copyId = store.createPrivateSuite('Services');
    store.addDraftQuestions(copyId, questions);
    store.publishSuite(copyId, 'Services');
    const [copy] = store.suiteQuestions(copyId);
    expect(copy).toMatchObject({ question: held.question, checks: held.checks, fromCitizen: true });
    const recordingOf = ({ baseline }) => store.storedTurn(baseline.turnId).recording;
    expect(recordingOf(copy)).toEqual(recordingOf(held));
    expect(store.listSuites().map(({ name }) => name)).toEqual(['Services', 'Services (2)']);
  });
});

describe('runs', () => {
  test('are held against an earlier run, and judged by the checks as they stand', async () => {
    const store = storeIn();
    const suiteId = store.createSuite('Services');
    store.addSuiteQuestion(suiteId, plain('Fee?'));
    const [first, second] = [await run(store, suiteId, '300'), await run(store, suiteId, '250')];
    const [{ key, question }] = store.suiteQuestions(suiteId);
    await store.editSuiteQuestion(key, { question, checks: [{ kind: 'contains', phrase: '300' }] });
    store.addSuiteQuestion(suiteId, plain('Added later?'));
    expect(await statuses(store, second)).toEqual(['failed']);
    expect(await statuses(store, second, first)).toEqual(['regressed']);
  });

  test('let other calls in while a slow report is made', async () => {
    const store = storeIn();
    const { suiteId } = store.addToNamedSuite('Services', [plain('A?'), plain('B?')]);
    const runId = await run(store, suiteId, 'Yes.');
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    onTestFinished(() => clock.mockRestore());
    const order = [];
    setImmediate(() => order.push('other call'));
    order.push(...(await statuses(store, runId)));
    expect(order).toEqual(['other call', 'passed', 'passed']);
  });

  test('stay whole when a question is reworded, and leave that one out', async () => {
    const store = storeIn();
    const { suiteId, keys } = store.addToNamedSuite('Services', [plain('A?'), plain('B?')]);
    const runId = await run(store, suiteId, 'Yes.');
    await store.editSuiteQuestion(keys[0], plain('C?'));
    expect(await store.runReport({ run: store.suiteRun(runId), earlierRun: null })).toMatchObject({
      run: { answered: 1, total: 1, reworded: 1 },
      results: [{ number: 2, status: 'passed' }],
    });
    expect(await statuses(store, await run(store, suiteId, 'Yes.'))).toEqual(['passed', 'passed']);
  });

  test('are judged by today’s analysis, before and after a rebuild', async () => {
    const { store, suiteId } = await pinned();
    const runId = await run(store, suiteId, 'Yes. [[CONF:80]]');
    const file = new Database(join(store.folder, 'sessions.db'));
    file.run(`UPDATE suite_answers
      SET analysis_version = 0, observation = json_set(observation, '$.faults', json('[]'))`);
    file.close();
    expect(await statuses(store, runId)).toEqual(['regressed']);
    expect([await store.rebuild(), await store.rebuild()]).toEqual([2, 0]);
    expect(await statuses(store, runId)).toEqual(['regressed']);
  });

  test('belong to one process, and can be resumed once that is gone', async () => {
    const { store, suiteId } = await pinned();
    const runId = newRun(store, suiteId, 3);
    const [first, second] = store.claimRun(runId);
    await record(store, first, 'Kept.')();
    record(store, second, 'Lost in a crash.');
    const other = storeIn(store.folder);
    expect(() => other.claimRun(runId)).toThrow('still going on');
    await expect(other.deleteRun(runId)).rejects.toThrow('still going on');
    store.close();
    expect(other.suiteRun(runId)).toMatchObject({ running: false, answered: 1, total: 3 });
    expect(other.claimRun(runId).map(({ attempt }) => attempt)).toEqual([2, 3]);
  });
});

describe('erasure', () => {
  test.each([
    ['the run', (store, { runId }) => store.deleteRun(runId), true],
    ['the suite', (store, { suiteId }) => store.deleteSuite(suiteId), false],
    ['the question', (store, { key }) => store.deleteSuiteQuestion(key), false],
    ['the wording', (store, { key }) => store.editSuiteQuestion(key, plain('Other?')), false],
  ])('removing %s leaves none of its text', async (_what, remove, keepsQuestion) => {
    const store = storeIn();
    const suiteId = store.createSuite('Services');
    store.addSuiteQuestion(suiteId, plain('Zebrafinch?'));
    const runId = newRun(store, suiteId, 2);
    const [kept, crashed] = store.claimRun(runId);
    await record(store, kept, 'Quagga.')();
    record(store, crashed, 'Quagga.');
    store.releaseRun(runId, null);
    expect(holds(store, 'Quagga')).toBe(true);
    await remove(store, { suiteId, runId, key: kept.key });
    expect(holds(store, 'Quagga')).toBe(false);
    expect(holds(store, 'Zebrafinch')).toBe(keepsQuestion);
  });

  test('an answer to a question that was removed meanwhile is erased', async () => {
    const store = storeIn();
    const suiteId = store.createSuite('Services');
    store.addSuiteQuestion(suiteId, plain('Zebrafinch?'));
    const [attempt] = store.claimRun(newRun(store, suiteId, 1));
    const { session, question } = store.beginAnswer(attempt);
    await store.deleteSuiteQuestion(attempt.key);
    const { place } = saveAnswer(store, { session, question: question.text });
    await store.keepAnswer(attempt, place, { settled: true, refusals: 0 });
    expect(holds(store, 'Zebrafinch')).toBe(false);
  });

  test('erasing a citizen takes their question, baseline and answers, and nobody else’s', async () => {
    const from = (userId) => {
      const origin = { sessionId: 's', deploymentId: 'production', queryId: '1', userId };
      return newSession({ kind: 'looked-up', title: 'Q', origin });
    };
    const { store, suiteId } = await pinned({ question: 'Zebrafinch?', session: from('realm#u1') });
    const { place } = saveAnswer(store, { question: 'Quagga?', session: from('realm#u2') });
    await store.pinToSuite(suiteId, place.id);
    await run(store, suiteId, 'Yes.');
    expect(await store.erase({ kind: 'citizen', userId: 'u1' })).toMatchObject({ suites: 1 });
    expect([holds(store, 'Zebrafinch'), holds(store, 'Quagga')]).toEqual([false, true]);
  });

  test('a private suite is never listed, and goes once its process has', async () => {
    const store = storeIn();
    store.addDraftQuestions(store.createPrivateSuite('From a file'), [plain('Zebrafinch?')]);
    const other = storeIn(store.folder);
    await other.erase({ kind: 'due', now: 0, retentionDays: null });
    expect([other.listSuites(), holds(other, 'Zebrafinch')]).toEqual([[], true]);
    store.close();
    await other.erase({ kind: 'due', now: 0, retentionDays: null });
    expect(holds(other, 'Zebrafinch')).toBe(false);
  });
});

test('refuses a taken name, an empty run, and question 10,001 however it comes', async () => {
  const { store, suiteId } = await pinned();
  expect(() => store.createSuite('SERVICES')).toThrow('already a suite');
  expect(() => newRun(store, store.createSuite('Empty'), 1)).toThrow('no questions');
  store.addDraftQuestions(suiteId, Array(9999).fill(plain('Again?')));
  const { place } = saveAnswer(store, { question: 'One more?' });
  await expect(store.pinToSuite(suiteId, place.id)).rejects.toThrow('at most 10,000');
  expect(() => store.addSuiteQuestion(suiteId, plain('One more?'))).toThrow('at most 10,000');
  expect(store.findSuite('services').questionCount).toBe(10_000);
});

test('a question that is added to a named suite again gains the new checks', () => {
  const store = storeIn();
  const checks = [...basicChecks, { kind: 'contains', phrase: '300' }];
  const first = store.addToNamedSuite('Cases', [plain('Fee?')]);
  expect(store.addToNamedSuite('cases', [{ ...plain('Fee?'), checks }])).toEqual(first);
  expect(store.suiteQuestions(first.suiteId)).toMatchObject([{ checks }]);
});
