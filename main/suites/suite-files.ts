import type { ReportFormat, RunReport } from '#contract/suite-run';
import { onDemandWorker } from '../runtime/on-demand-worker';
import type { SuiteStore } from './store/suite-tables';
import type { fileJobs } from './files/file-jobs';
import createFileWorker from './files/file-worker?nodeWorker';
import type { SuiteDraft } from './files/suite-draft';
import { inPages } from './in-pages';

const inWorker = onDemandWorker<typeof fileJobs>(createFileWorker);

export const readSuiteFrom = (path: string) => inWorker((jobs) => jobs.readSuite(path));

export const saveReport = (path: string, format: ReportFormat, report: RunReport) =>
  inWorker((jobs) => jobs.saveReport(path, format, report));

/** Stores a draft whole or not at all, as a private suite. */
export async function storeDraft(store: SuiteStore, draft: Required<SuiteDraft>): Promise<string> {
  await store.eraseAbandonedSuites();
  const id = await store.createPrivateSuite(draft.name);
  try {
    await inPages(draft.questions, (page) => store.addDraftQuestions(id, page));
    return id;
  } catch (error) {
    await store.deleteSuite(id);
    throw error;
  }
}

export async function draftQuestionsOf(store: SuiteStore, suiteId: string) {
  const keys = (await store.suiteQuestions(suiteId)).map(({ key }) => key);
  return (await inPages(keys, (page) => store.draftQuestions(page))).flat();
}

export async function saveSuite(
  store: SuiteStore,
  path: string,
  suite: { id: string; name: string },
) {
  const questions = await draftQuestionsOf(store, suite.id);
  await inWorker((jobs) => jobs.saveSuite(path, suite.name, questions));
}
