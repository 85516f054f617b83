import { throttle } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import type { Handlers } from '#contract/channels/channel';
import type { suiteCalls } from '#contract/channels/suites';
import { definePhrases } from '#contract/phrase';
import { reportFormats } from '#contract/suite-run';
import { previewSuite, saveReport, saveSuite } from '../../suites/suite-files';
import { chooseFiles, choosePlaceToSave } from '../file-dialogs';
import type { HandlerContext } from './context';

const dialogs = definePhrases('suiteDialog', {
  files: 'Sheets, lists, gold sets and suites',
  title: 'Import a suite',
  suite: 'Suite',
});

const progressEveryMs = 100;
/** A report takes time in step with its size, so a large one is renewed less often. */
const reportEveryMsPerAnswer = 5;

const suiteFiles = {
  name: dialogs.files,
  extensions: ['xlsx', 'csv', 'tsv', 'txt', 'json'],
};

function announceChanges({ core: { suites }, window, emit, signal }: HandlerContext): void {
  const resultsChanged = () => emit('suites.resultsChanged', undefined);
  suites.changed.add(() => {
    emit('suites.changed', undefined);
    resultsChanged();
  }, signal);
  // The command line may have run a suite meanwhile.
  window.on('focus', resultsChanged);

  const progressed = throttle(() => emit('suites.progressed', undefined), progressEveryMs, {
    signal,
  });
  let nextReportAt = 0;
  suites.runs.jobs.changed.add((runId) => {
    progressed();
    const going = suites.runs.progress(runId);
    if (going && !going.wait && performance.now() < nextReportAt) return;
    nextReportAt = going ? performance.now() + going.total * reportEveryMsPerAnswer : 0;
    resultsChanged();
  }, signal);
}

export function suiteHandlers(context: HandlerContext): Handlers<typeof suiteCalls> {
  const { core, window, signal } = context;
  const { suites, deployments, exports } = core;
  const store = core.store.suites;
  announceChanges(context);

  /** The window names a chosen file by an id, so that it cannot have any other path read. */
  const chosenPaths = new Map<string, string>();
  const pathOf = (file: string) => chosenPaths.get(file) ?? '';

  /** Refuses before anything is sent, if nobody is signed in. */
  async function sendingTo(deploymentId: string, options: { rate?: number; consented: boolean }) {
    const connection = await deployments.connect(deploymentId);
    await connection.credentials?.token();
    return { ...options, connection, signal };
  }

  return {
    'suites.list': () => store.listSuites(),
    'suites.create': (name) => suites.announcing(store.createSuite(name)),
    'suites.rename': ({ id, name }) => suites.announcing(store.renameSuite(id, name)),
    'suites.delete': (id) => suites.delete(id),
    'suites.chooseFile': async () => {
      const [path] = await chooseFiles(window, dialogs.title, [suiteFiles]);
      if (!path) return null;
      const file = randomUUID();
      chosenPaths.set(file, path);
      return file;
    },
    'suites.preview': ({ file, choices }) => previewSuite(pathOf(file), choices),
    'suites.import': ({ file, choices }) => suites.importFile(pathOf(file), choices),
    'suites.export': async (suite) => {
      const recordExport = await exports.allowSuite(suite.id);
      const path = await choosePlaceToSave(window, suite.name, {
        name: dialogs.suite,
        extension: 'json',
      });
      if (path) await saveSuite(store, path, suite).then(recordExport);
      return path;
    },

    'suites.questions': (id) => store.suiteQuestions(id),
    'suites.pin': ({ suiteId, turnId }) => suites.announcing(store.pinToSuite(suiteId, turnId)),
    'suites.addQuestion': ({ suiteId, ...added }) =>
      suites.announcing(store.addSuiteQuestion(suiteId, added)),
    'suites.editQuestion': ({ key, ...edited }) =>
      suites.announcing(store.editSuiteQuestion(key, edited)),
    'suites.deleteQuestion': (key) => suites.announcing(store.deleteSuiteQuestion(key)),

    'suites.runs': (id) => suites.runs.list(id),
    'suites.plan': async ({ suiteId, deploymentId, answers, rate }) =>
      suites.runs.plan(suiteId, await deployments.settings(deploymentId), answers, rate),
    'suites.start': async ({ deploymentId, rate, consented, ...wish }) =>
      (await suites.runs.start(wish, await sendingTo(deploymentId, { rate, consented }))).runId,
    'suites.resume': async ({ runId, ...options }) => {
      const { deploymentId } = await suites.runs.run(runId);
      await suites.runs.resume(runId, await sendingTo(deploymentId, options));
    },
    'suites.stop': (runId) => suites.runs.stop(runId),
    'suites.progress': (runId) => suites.runs.progress(runId),
    'suites.deleteRun': (runId) => suites.announcing(suites.runs.delete(runId)),
    'suites.report': (query) => suites.runs.report(query),
    'suites.exportReport': async ({ format, language, ...query }) => {
      const report = await suites.runs.report({ ...query, withAnswers: true });
      const recordExport = await exports.allowSuite(report.run.suiteId);
      const name = `${report.suiteName} on ${report.run.deploymentName}`;
      const path = await choosePlaceToSave(window, name, reportFormats[format]);
      if (path)
        await saveReport(path, format, report, context.preferences.locale(language)).then(
          recordExport,
        );
      return path;
    },
    'suites.accept': ({ runId, keys }) => suites.announcing(store.acceptBaselines(runId, keys)),
  };
}
