import { chunk } from 'es-toolkit';
import type { ImportChoices } from '#contract/suite-import';
import type { ReportFormat, RunReport } from '#contract/suite-run';
import { logFailure } from '../runtime/log';
import { onDemandWorker } from '../runtime/on-demand-worker';
import type { fileJobs } from './files/file-jobs';
import createFileWorker from './files/file-worker?nodeWorker';
import type { DraftQuestion, SuiteDraft } from './files/suite-draft';
import type { SuiteStore } from './store/suite-tables';

/** The store gets a long job in parts, so that live answers are saved in between. */
const pageSize = 100;

const inWorker = onDemandWorker<typeof fileJobs>(createFileWorker);

export const readSuiteFrom = (path: string, choices: ImportChoices) =>
  inWorker((jobs) => jobs.readSuite(path, choices));

export const previewSuite = (path: string, choices: ImportChoices) =>
  inWorker((jobs) => jobs.previewSuite(path, choices));

export const saveReport = (
  path: string,
  format: ReportFormat,
  report: RunReport,
  locale?: string,
) => inWorker((jobs) => jobs.saveReport(path, format, report, locale));

/** What cannot be erased now, as on a full disk, is erased at a later start. */
export const discardDraft = (store: SuiteStore, id: string) =>
  store.deleteSuite(id).catch((error: unknown) => logFailure('erasing a suite', error));

/** Stores a draft whole or not at all, as a private suite. */
export async function storeDraft(store: SuiteStore, draft: Required<SuiteDraft>): Promise<string> {
  const id = await store.createPrivateSuite(draft.name);
  try {
    for (const page of chunk(draft.questions, pageSize)) await store.addDraftQuestions(id, page);
    return id;
  } catch (error) {
    await discardDraft(store, id);
    throw error;
  }
}

export async function draftQuestionsOf(store: SuiteStore, suiteId: string) {
  const keys = (await store.suiteQuestions(suiteId)).map(({ key }) => key);
  const questions: DraftQuestion[] = [];
  for (const page of chunk(keys, pageSize)) questions.push(...(await store.draftQuestions(page)));
  return questions;
}

export async function saveSuite(
  store: SuiteStore,
  path: string,
  suite: { id: string; name: string },
) {
  const questions = await draftQuestionsOf(store, suite.id);
  await inWorker((jobs) => jobs.saveSuite(path, suite.name, questions));
}
