import { z } from 'zod';
import { consoleLanguageCodes } from '../locale';
import { checkedQuestionSchema, mostRepeats, suiteNameSchema } from '../suite';
import type { SuiteListing, SuiteQuestion } from '../suite';
import { importChoicesSchema, type ImportPreview } from '../suite-import';
import { gateSchema } from '../suite-run';
import type { RunPlan, RunProgress, RunReport, SuiteRun } from '../suite-run';
import { call, event } from './channel';

const id = z.string();
const rate = z.int().min(1).optional();
const sending = z.object({ rate, consented: z.boolean() });
const chosenFile = z.object({ file: id, choices: importChoicesSchema });
const reportQuery = z.object({ runId: id, earlierRunId: id.nullable() });

export const suiteCalls = {
  'suites.list': call(z.void()).returns<SuiteListing[]>(),
  'suites.create': call(suiteNameSchema).returns<string>(),
  'suites.rename': call(z.object({ id, name: suiteNameSchema })).returns(),
  'suites.delete': call(id).returns(),
  /** Gives a name for the file, which the two calls below take. Null if none was chosen. */
  'suites.chooseFile': call(z.void()).returns<string | null>(),
  'suites.preview': call(chosenFile).returns<ImportPreview>(),
  'suites.import': call(chosenFile).returns<string>(),
  /** Gives the path, or null if none was chosen. */
  'suites.export': call(z.object({ id, name: z.string() })).returns<string | null>(),

  'suites.questions': call(id).returns<SuiteQuestion[]>(),
  'suites.pin': call(z.object({ suiteId: id, turnId: id })).returns<SuiteQuestion>(),
  'suites.addQuestion': call(checkedQuestionSchema.extend({ suiteId: id })).returns(),
  'suites.editQuestion': call(checkedQuestionSchema.extend({ key: z.int() })).returns(),
  'suites.deleteQuestion': call(z.int()).returns(),

  'suites.runs': call(id).returns<SuiteRun[]>(),
  'suites.plan': call(
    z.object({ suiteId: id, deploymentId: id, answers: z.int().min(0).max(1e6), rate }),
  ).returns<RunPlan>(),
  'suites.start': call(
    sending.extend({
      suiteId: id,
      deploymentId: id,
      repeats: z.int().min(1).max(mostRepeats),
      gate: gateSchema,
    }),
  ).returns<string>(),
  'suites.resume': call(sending.extend({ runId: id })).returns(),
  'suites.stop': call(id).returns(),
  /** Null unless this window's process is running it. */
  'suites.progress': call(id).returns<RunProgress | null>(),
  'suites.deleteRun': call(id).returns(),
  'suites.report': call(reportQuery).returns<RunReport>(),
  'suites.exportReport': call(
    reportQuery.extend({
      format: z.enum(['xlsx', 'csv', 'junit', 'html']),
      language: z.enum(consoleLanguageCodes).default('en'),
    }),
  ).returns<string | null>(),
  /** Gives how many of these questions had a complete answer to accept. */
  'suites.accept': call(z.object({ runId: id, keys: z.array(z.int()) })).returns<number>(),
};

export const suiteEvents = {
  'suites.changed': event(),
  /** A run has started, ended or got further. It comes less often for a large suite. */
  'suites.resultsChanged': event(),
  'suites.progressed': event(),
};
