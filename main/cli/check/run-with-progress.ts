import { describeEstimate } from '#contract/batch-wording';
import { isDemo } from '#contract/demo';
import { definePhrases, sentences } from '#contract/phrase';
import { problemOf, ProblemError, type Problem } from '#contract/problem';
import { consentNeeded } from '#contract/session';
import type { RunReport } from '#contract/suite-run';
import type { Sending, SuiteRuns } from '../../suites/suite-runs';
import { serviceAccount } from '../target';
import { tell } from '../terminal';
import type { CheckOptions } from './options';
import { progressLine } from './progress';

const says = definePhrases('checkRun', {
  consent: 'Add --send-citizen-data to send them.',
  asking: 'Asking {deployment} {answers, plural, one {# question} other {# questions}}.',
  raiseRate: '--rate raises the budget.',
  allowList:
    'Warning: ChatQnA up to 2.1.0 refuses the service account {clientId} unless it is on its allow-list (KC_ALLOWED_CLIENT_IDS, in builds that have one). The backend then sends only keep-alives.',
  likelyUnlisted: 'The likely cause: the client {clientId} is not on ChatQnA’s allow-list.',
  askToAllow: 'Ask the platform team to allow it, or check with a person’s sign-in.',
});

function namingTheFlag(error: unknown): never {
  const problem = problemOf(error);
  throw problem.code === consentNeeded
    ? new ProblemError({ ...problem, nextStep: says.consent })
    : error;
}

function blamingAllowList(problem: Problem, clientId: string): Problem {
  if (!['only-keep-alives', 'token-rejected'].includes(problem.code)) return problem;
  const message = sentences(problem.message, says.likelyUnlisted({ clientId }));
  return { ...problem, message, nextStep: says.askToAllow };
}

/** Runs a suite until it is whole, stopped or paused, and says on standard error how far it is. */
export async function runWithProgress(
  runs: SuiteRuns,
  suite: { id: string; questionCount: number },
  { connection, signal }: Pick<Sending, 'connection' | 'signal'>,
  { repeat, rate, sendCitizenData, requireAnswer, requireFigures, minPass }: CheckOptions,
): Promise<RunReport> {
  const { deployment } = connection;
  const answers = suite.questionCount * repeat;
  const plan = await runs.plan(suite.id, deployment, answers, rate);
  const account = isDemo(deployment.id) ? undefined : serviceAccount();
  const { runId, ended } = await runs
    .start(
      { suiteId: suite.id, repeats: repeat, gate: { requireAnswer, requireFigures, minPass } },
      { connection, signal, rate, consented: sendCitizenData ?? false },
    )
    .catch(namingTheFlag);

  tell(says.asking({ deployment: deployment.name, answers }));
  if (plan.waitMs > 0)
    tell(sentences(describeEstimate(plan), !plan.byFilesLimit && says.raiseRate));
  if (account) tell(says.allowList(account));
  const line = progressLine();
  runs.jobs.changed.add(() => {
    const progress = runs.progress(runId);
    if (progress) line.show(progress);
  });
  await ended;
  line.clear();

  const report = await runs.report({ runId, earlierRunId: null, withAnswers: true });
  const { run } = report;
  if (account && run.problem) run.problem = blamingAllowList(run.problem, account.clientId);
  return report;
}
