import type { Handlers } from '#contract/channels/channel';
import type { suiteCalls } from '#contract/channels/suites';
import { problemOf, refuse } from '#contract/problem';
import { reportFormats } from '#contract/suite-run';
import type { Connection } from '../../deployment/connection';
import { Throttle } from '../../runtime/throttle';
import { ActiveRuns } from '../../suites/active-runs';
import { inPages } from '../../suites/in-pages';
import { planRun } from '../../suites/run-suite';
import { readSuiteFrom, saveReport, saveSuite, storeDraft } from '../../suites/suite-files';
import { chooseFiles, choosePlaceToSave } from '../file-dialogs';
import type { HandlerContext } from './context';

export function suiteHandlers(context: HandlerContext): Handlers<typeof suiteCalls> {
  const { core, window, emit, signal } = context;
  const { store, turns, deployments } = core;
  const runs = new ActiveRuns();
  const resultsChanged = () => emit('suites.resultsChanged', undefined);

  function changed() {
    emit('suites.changed', undefined);
    resultsChanged();
  }
  const change = <Value>(work: Promise<Value>) => work.finally(changed);
  // The command line may have run a suite meanwhile.
  window.on('focus', resultsChanged);

  const progressed = new Throttle(100, () => emit('suites.progressed', undefined));
  let resultsToldAt = 0;
  runs.progressed.add(({ total, wait }) => {
    progressed.request();
    // A report takes time in step with its size, so a large one is renewed less often.
    if (!wait && Date.now() - resultsToldAt < total) return;
    resultsToldAt = Date.now();
    resultsChanged();
  }, signal);

  /** Refuses before anything is sent, if nobody is signed in. */
  async function connectSignedIn(deploymentId: string) {
    const connection = await deployments.connect(deploymentId);
    await connection.credentials?.token();
    return connection;
  }

  function runInBackground(runId: string, connection: Connection, rate?: number) {
    resultsToldAt = 0;
    runs
      .run({ store, turns, connection, runId, rate, signal })
      .finally(resultsChanged)
      .catch((error: unknown) => emit('app.problem', problemOf(error)));
  }

  async function stop(runId: string) {
    if ((await runs.stop(runId)) || !(await store.suites.suiteRun(runId)).running) return;
    refuse('run-running', 'The command line is running this suite.', 'Stop it there, with Ctrl+C.');
  }

  return {
    'suites.list': async () => {
      await store.suites.eraseAbandonedSuites();
      return store.suites.listSuites();
    },
    'suites.create': (name) => change(store.suites.createSuite(name)),
    'suites.rename': ({ id, name }) => change(store.suites.renameSuite(id, name)),
    'suites.delete': async (id) => {
      for (const run of await store.suites.suiteRuns(id)) if (run.running) await stop(run.id);
      await change(store.suites.deleteSuite(id));
    },
    'suites.import': async () => {
      const [path] = await chooseFiles(window, 'Import a suite', [
        { name: 'Suites, gold sets and sheets', extensions: ['json', 'csv', 'tsv', 'txt'] },
      ]);
      if (!path) return null;
      const draft = await readSuiteFrom(path);
      const id = await storeDraft(store.suites, draft);
      await change(store.suites.publishSuite(id, draft.name));
      return { id, notes: draft.notes };
    },
    'suites.export': async (suite) => {
      const path = await choosePlaceToSave(window, suite.name, {
        name: 'Suite',
        extension: 'json',
      });
      if (path) await saveSuite(store.suites, path, suite);
      return path;
    },

    'suites.questions': (id) => store.suites.suiteQuestions(id),
    'suites.pin': ({ suiteId, turnId }) => change(store.suites.pinToSuite(suiteId, turnId)),
    'suites.addQuestion': ({ suiteId, ...added }) =>
      change(store.suites.addSuiteQuestion(suiteId, added)),
    'suites.editQuestion': ({ key, ...edited }) =>
      change(store.suites.editSuiteQuestion(key, edited)),
    'suites.deleteQuestion': (key) => change(store.suites.deleteSuiteQuestion(key)),

    'suites.runs': (id) => store.suites.suiteRuns(id),
    'suites.plan': async ({ suiteId, deploymentId, answers, rate }) =>
      planRun(store, suiteId, await deployments.settings(deploymentId), answers, rate),
    'suites.start': async ({ suiteId, deploymentId, repeats, rate }) => {
      const connection = await connectSignedIn(deploymentId);
      const runId = await store.suites.createRun(suiteId, connection.deployment, repeats);
      runInBackground(runId, connection, rate);
      return runId;
    },
    'suites.resume': async ({ runId, rate }) => {
      const { deploymentId } = await store.suites.suiteRun(runId);
      runInBackground(runId, await connectSignedIn(deploymentId), rate);
    },
    'suites.stop': stop,
    'suites.progress': (runId) => runs.progress(runId),
    'suites.deleteRun': async (runId) => {
      await stop(runId);
      await change(store.suites.deleteRun(runId));
    },
    'suites.report': (query) => store.suites.runReport(query),
    'suites.exportReport': async ({ format, ...query }) => {
      const report = await store.suites.runReport({ ...query, withAnswers: true });
      const name = `${report.suiteName} on ${report.run.deploymentName}`;
      const path = await choosePlaceToSave(window, name, reportFormats[format]);
      if (path) await saveReport(path, format, report);
      return path;
    },
    'suites.accept': async ({ runId, keys }) => {
      const counts = await change(
        inPages(keys, (page) => store.suites.acceptBaselines(runId, page)),
      );
      return counts.reduce((sum, count) => sum + count, 0);
    },
  };
}
