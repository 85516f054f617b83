import { InvalidArgumentError } from 'commander';
import { statSync } from 'node:fs';
import { describeEstimate } from '#contract/batch-wording';
import { isDemo } from '#contract/demo';
import { refuse } from '#contract/problem';
import { mostRepeats, type SuiteListing } from '#contract/suite';
import { resultStatuses, type RunReport } from '#contract/suite-run';
import { counted } from '#contract/wording';
import { word } from '#contract/word';
import type { Core } from '../../core';
import type { Connection } from '../../deployment/connection';
import { planRun, runSuite } from '../../suites/run-suite';
import { draftQuestionsOf, readSuiteFrom, saveReport, storeDraft } from '../../suites/suite-files';
import { printQuestions, printResults, printResultsAsJson } from '../check/print-results';
import { progressLine } from '../check/progress';
import { exitCodes, wantsJson, wholeNumber, type DefineCommand } from '../command';
import { connectToTarget, serviceAccount, withTargetOptions, type TargetOptions } from '../target';
import { tell, tellProblem } from '../terminal';

interface CheckOptions extends TargetOptions {
  list?: true;
  junit?: string;
  repeat: number;
  rate?: number;
  sendCitizenData?: true;
}

export const check: DefineCommand = (program, { core, signal, setExitCode }) => {
  withTargetOptions(program.command('check'))
    .description('run a suite, and exit with 1 unless every question passes')
    .argument('<suite>', 'a suite file, a gold set, a CSV sheet, or the name of a saved suite')
    .option('--list', 'only print the questions as they were read')
    .option('--junit <file>', 'write the results as JUnit XML')
    .option('--repeat <times>', 'ask each question this often', repeats, 1)
    .option('--rate <questions>', 'raise the budget of questions in 15 minutes', wholeNumber)
    .option('--send-citizen-data', 'send citizens’ questions to a deployment other than their own')
    .action(async (word: string, options: CheckOptions) => {
      const json = wantsJson(program);
      const draft =
        statSync(word, { throwIfNoEntry: false })?.isFile() && (await readSuiteFrom(word));
      if (draft) draft.notes.forEach((note) => tell(note));
      const source = draft || (await savedSuite(core(), word));
      if (options.list) {
        const questions =
          'id' in source
            ? await draftQuestionsOf(core().store.suites, source.id)
            : source.questions;
        printQuestions(questions, json);
        return;
      }

      const { store } = core();
      const connection = await connectToTarget(core(), options);
      const suite =
        'id' in source
          ? source
          : { id: await storeDraft(store.suites, source), questionCount: source.questions.length };
      try {
        const report = await run(core(), suite, connection, options, signal);
        if (json) printResultsAsJson(report);
        else printResults(report);
        if (report.run.problem) tellProblem(report.run.problem);
        if (options.junit) await saveReport(options.junit, 'junit', report);
        const whole = report.run.answered === report.run.total;
        const passed = report.results.every(({ status }) => resultStatuses[status].passes);
        if (!whole || !passed) setExitCode(exitCodes.trouble);
      } finally {
        if (draft) await store.suites.deleteSuite(suite.id);
      }
    });
};

function repeats(word: string): number {
  if (wholeNumber(word) <= mostRepeats) return Number(word);
  throw new InvalidArgumentError(`It can be at most ${mostRepeats}.`);
}

const savedSuite = async ({ store }: Core, name: string) =>
  (await store.suites.findSuite(name)) ??
  refuse('suite-missing', `There is no file or saved suite "${name}".`, 'Check the path or name.');

async function run(
  { store, turns }: Core,
  suite: Pick<SuiteListing, 'id' | 'questionCount'>,
  connection: Connection,
  { repeat, rate, sendCitizenData }: CheckOptions,
  signal: AbortSignal,
): Promise<RunReport> {
  const { deployment } = connection;
  const plan = await planRun(store, suite.id, deployment, suite.questionCount * repeat, rate);
  if (plan.citizenQuestions > 0 && !sendCitizenData) {
    refuse(
      'citizen-data',
      `The suite has ${counted(plan.citizenQuestions, 'question')} from citizens of another deployment, with personal data perhaps, which ${deployment.name} would store.`,
      'Add --send-citizen-data to send them.',
    );
  }
  const runId = await store.suites.createRun(suite.id, deployment, repeat);
  tell(`Asking ${deployment.name} ${counted(plan.answers, 'question')}.`);
  if (plan.waitMs > 0) tell(`${describeEstimate(plan)} --rate raises the budget.`);
  const account = isDemo(deployment.id) ? undefined : serviceAccount();
  if (account) tell(allowListWarning(account.clientId));

  const progress = progressLine();
  await runSuite({ store, turns, connection, runId, rate, signal, onProgress: progress.show });
  progress.clear();
  const report = await store.suites.runReport({ runId, earlierRunId: null, withAnswers: true });
  const { problem } = report.run;
  if (account && problem && ['only-keep-alives', 'token-rejected'].includes(problem.code)) {
    problem.message = `${word(problem.message)} The likely cause: the client ${account.clientId} is not on ChatQnA’s allow-list.`;
    problem.nextStep = 'Ask the platform team to allow it, or check with a person’s sign-in.';
  }
  return report;
}

const allowListWarning = (clientId: string) =>
  `Warning: ChatQnA up to 2.1.0 refuses the service account ${clientId} unless it is on its allow-list (KC_ALLOWED_CLIENT_IDS, in builds that have one). The backend then sends only keep-alives.`;
