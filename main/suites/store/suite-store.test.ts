import { describe, expect, test } from 'vitest';
import { basicChecks, describeCheck } from '#contract/suite';
import { recordingOfAnswer, requestOf } from '../../protocol/fixtures/recordings';
import { newSession } from '../../sessions/new-session';
import {
  bytesOnDisk,
  placeIn,
  saveAnswer,
  storeIn,
  titlesFound,
} from '../../sessions/store/fixtures/stored';
import { readSuite } from '../files/read-suite';
import { writeSuiteFile } from '../files/suite-file';
import { citing, questionOf } from '../fixtures/answers';

const staging = { id: 'staging', name: 'Staging' };
const plain = (text) => ({ question: questionOf(text), checks: basicChecks });
const holds = (store, word) => bytesOnDisk(store.folder).includes(word);

function pinned(answered = {}) {
  const store = storeIn();
  const suiteId = store.createSuite('Services');
  const { session, place } = saveAnswer(store, answered);
  return { store, suiteId, session, held: store.pinToSuite(suiteId, place.id) };
}

/** Saves an answer as a run does, short of keeping it. */
function record(store, attempt, answer, envelope = {}) {
  const { session, question } = store.beginAnswer(attempt);
  const place = placeIn(session);
  const recording = recordingOfAnswer(answer, { envelope, request: requestOf(question) });
  store.saveTurn(session, place, recording, 0);
  return () => store.keepAnswer(attempt, place.id, { settled: true, refusals: 0 });
}

function run(store, suiteId, answer, envelope = {}) {
  const runId = store.createRun(suiteId, staging, 1);
  for (const attempt of store.claimRun(runId)) record(store, attempt, answer, envelope)();
  store.releaseRun(runId, null);
  return runId;
}

const statuses = (store, runId, earlierRunId = null) =>
  store.runReport({ runId, earlierRunId }).results.map(({ status }) => status);

describe('baselines', () => {
  test('outlive their session and retention, and stay out of the library', async () => {
    const { store, suiteId, session, held } = pinned();
    run(store, suiteId, 'Yes.');
    store.deleteSession(session.id);
    await store.confirmDeletion(session.id);
    await store.erase({ kind: 'due', now: Date.now() + 1e12, retentionDays: 1 });
    expect(titlesFound(store)).toEqual([]);
    expect(store.turn(held.baseline.turnId).answer).toBe('Bring your old card.');
  });

  test('pinning the same question again replaces its baseline', () => {
    const { store, suiteId, held } = pinned();
    const { place } = saveAnswer(store, { envelope: citing('New.pdf') });
    store.pinToSuite(suiteId, place.id);
    const [only, ...others] = store.suiteQuestions(suiteId);
    expect(others).toEqual([]);
    expect(only.checks.map(describeCheck)).toContain('cites New.pdf');
    expect(store.turn(held.baseline.turnId)).toBeNull();
  });

  test('an accepted one ends the regression, and outlives its run', () => {
    const { store, suiteId, held } = pinned();
    const runId = run(store, suiteId, 'New words.', citing('New.pdf'));
    expect(statuses(store, runId)).toEqual(['regressed']);
    expect(store.acceptBaselines(runId, [held.key])).toBe(1);
    expect(statuses(store, runId)).toEqual(['passed']);
    store.deleteRun(runId);
    expect(store.turn(store.suiteQuestions(suiteId)[0].baseline.turnId).answer).toBe('New words.');
  });

  test('an answer that did not complete is not accepted', () => {
    const { store, suiteId, held } = pinned();
    expect(store.acceptBaselines(run(store, suiteId, ''), [held.key])).toBe(0);
    expect(store.suiteQuestions(suiteId)).toEqual([held]);
  });

  test('travel through a file, with the mark of a citizen’s question', () => {
    const { store, suiteId, held } = pinned({
      session: newSession({ kind: 'looked-up', title: 'Q' }),
    });
    expect(store.citizenQuestions(suiteId, 'production')).toBe(0);
    expect(store.citizenQuestions(suiteId, 'staging')).toBe(1);
    const { questions } = readSuite(writeSuiteFile('Services', store.draftQuestions([held.key])));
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
  test('are held against an earlier run, and judged by the checks as they stand', () => {
    const store = storeIn();
    const suiteId = store.createSuite('Services');
    store.addSuiteQuestion(suiteId, plain('Fee?'));
    const [first, second] = ['300', '250'].map((answer) => run(store, suiteId, answer));
    const [{ key, question }] = store.suiteQuestions(suiteId);
    store.editSuiteQuestion(key, { question, checks: [{ kind: 'contains', phrase: '300' }] });
    store.addSuiteQuestion(suiteId, plain('Added later?'));
    expect(statuses(store, second)).toEqual(['failed']);
    expect(statuses(store, second, first)).toEqual(['regressed']);
  });

  test('belong to one process, and can be resumed once that is gone', () => {
    const { store, suiteId } = pinned();
    const runId = store.createRun(suiteId, staging, 3);
    const [first, second] = store.claimRun(runId);
    record(store, first, 'Kept.')();
    record(store, second, 'Lost in a crash.');
    const other = storeIn(store.folder);
    expect(() => other.claimRun(runId)).toThrow('still going on');
    expect(() => other.deleteRun(runId)).toThrow('still going on');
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
  ])('removing %s leaves none of its text', (_what, remove, keepsQuestion) => {
    const store = storeIn();
    const suiteId = store.createSuite('Services');
    store.addSuiteQuestion(suiteId, plain('Zebrafinch?'));
    const runId = store.createRun(suiteId, staging, 2);
    const [kept, crashed] = store.claimRun(runId);
    record(store, kept, 'Quagga.')();
    record(store, crashed, 'Quagga.');
    store.releaseRun(runId, null);
    expect(holds(store, 'Quagga')).toBe(true);
    remove(store, { suiteId, runId, key: kept.key });
    expect(holds(store, 'Quagga')).toBe(false);
    expect(holds(store, 'Zebrafinch')).toBe(keepsQuestion);
  });

  test('an answer to a question that was removed meanwhile is erased', () => {
    const store = storeIn();
    const suiteId = store.createSuite('Services');
    store.addSuiteQuestion(suiteId, plain('Zebrafinch?'));
    const [attempt] = store.claimRun(store.createRun(suiteId, staging, 1));
    const { session, question } = store.beginAnswer(attempt);
    store.deleteSuiteQuestion(attempt.key);
    const { place } = saveAnswer(store, { session, question: question.text });
    store.keepAnswer(attempt, place.id, { settled: true, refusals: 0 });
    expect(holds(store, 'Zebrafinch')).toBe(false);
  });

  test('a private suite is never listed, and goes once its process has', () => {
    const store = storeIn();
    store.addDraftQuestions(store.createPrivateSuite('From a file'), [plain('Zebrafinch?')]);
    const other = storeIn(store.folder);
    other.eraseAbandonedSuites();
    expect([other.listSuites(), holds(other, 'Zebrafinch')]).toEqual([[], true]);
    store.close();
    other.eraseAbandonedSuites();
    expect(holds(other, 'Zebrafinch')).toBe(false);
  });
});

test('refuses a taken name, an empty run, and question 10,001 however it comes', () => {
  const { store, suiteId } = pinned();
  expect(() => store.createSuite('SERVICES')).toThrow('already a suite');
  expect(() => store.createRun(store.createSuite('Empty'), staging, 1)).toThrow('no questions');
  store.addDraftQuestions(suiteId, Array(9999).fill(plain('Again?')));
  const { place } = saveAnswer(store, { question: 'One more?' });
  expect(() => store.pinToSuite(suiteId, place.id)).toThrow('at most 10,000');
  expect(() => store.addSuiteQuestion(suiteId, plain('One more?'))).toThrow('at most 10,000');
  expect(store.findSuite('services').questionCount).toBe(10_000);
});
