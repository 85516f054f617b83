import { percentage, wholeNumber } from '#contract/format';
import { definePhrases, sentences } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import type { Period, SweepProgress, Topic } from '#contract/sweep';
import { requireSavable } from '../../runtime/save-file';
import { sweepJson } from '../../sweep/report/sweep-json';
import type { Sweep } from '../../sweep/sweep';
import { exitCodes, share, wantsJson, type DefineCommand } from '../command';
import { describeSweep } from '../describe-sweep';
import { updateIndex } from '../documents-target';
import { progressLine } from '../progress-line';
import { connectToTarget, withTargetOptions, type TargetOptions } from '../target';
import { print, printJson, tell, tellProblem } from '../terminal';
import { when } from '../when';

const says = definePhrases('sweep-command', {
  backwards: 'The period ends before it begins.',
  swap: 'Give --since the earlier time, and --until the later.',
  tooMany: '{share} of answers had a problem, which is more than the {most} allowed.',
  notSearched: 'The documents were not searched for the topics.',
});

interface SweepOptions extends TargetOptions {
  since: Period;
  until?: Period;
  report?: string;
  csv?: string;
  maxProblems?: number;
  compare?: true;
  checkSources?: true;
  staff?: string[];
}

const steps = { reading: 'Read', comparing: 'Of the period before, read', checking: 'Checked' };

const describeProgress = ({ step, done, total }: SweepProgress) =>
  total ? `${steps[step]} ${wholeNumber(done)} of ${wholeNumber(total)} answers` : '';

/** A deployment whose documents cannot be read still has its topics. */
async function searchedTopics(sweep: Sweep, topics: Topic[], signal: AbortSignal) {
  if (topics.length === 0) return topics;
  try {
    await updateIndex(sweep.base, signal);
    return await sweep.withCoverage(topics);
  } catch (error) {
    tell(sentences(says.notSearched, problemOf(error).message));
    return topics;
  }
}

export const sweep: DefineCommand = (program, { core, signal, setExitCode }) => {
  withTargetOptions(program.command('sweep'))
    .description('read every stored query of a period, and say what went wrong')
    .requiredOption('--since <when>', '7d, a date, or an instant', (word) => when(word))
    .option('--until <when>', 'the same; by default, now', (word) => when(word))
    .option('--report <file>', 'write a redacted HTML page; it implies --compare')
    .option('--csv <file>', 'write a redacted row for each answer')
    .option('--max-problems <share>', 'exit 1 if more had a problem, such as 0.1 or 10%', share)
    .option('--compare', 'also read the period before, to show what changed')
    .option('--check-sources', 'hold figures and names against the cited documents')
    .option('--staff <id...>', 'mark these users as staff, whose queries are left out from now on')
    .action(async (options: SweepOptions) => {
      const { report, csv, maxProblems, checkSources, staff = [] } = options;
      const period = { since: options.since.since, until: options.until?.until ?? Date.now() };
      if (period.until <= period.since) refuse('usage', says.backwards, says.swap);
      for (const path of [report, csv]) if (path !== undefined) requireSavable(path);
      const { sweeps } = core();
      const sweep = sweeps.ofConnection(await connectToTarget(core(), options));
      for (const userId of staff) await sweep.markStaff(userId);

      const line = progressLine();
      sweeps.jobs.changed.add((id) => {
        const progress = sweeps.jobs.status(id)?.progress;
        line.show(progress ? describeProgress(progress) : '', progress?.wait ?? null);
      });
      signal.addEventListener('abort', () => void sweep.stop());
      const compare = options.compare ?? report !== undefined;
      signal.throwIfAborted();
      const problem = await sweep.read(period, { compare, checkSupport: checkSources });
      line.show('', null);
      if (problem) tellProblem(problem);

      const summary = await sweep.summary(period);
      const grouped = await sweep.topics(period);
      const topics = summary.isWhole ? await searchedTopics(sweep, grouped, signal) : grouped;
      if (wantsJson(program)) printJson(sweepJson(summary, topics));
      else if (summary.isWhole || summary.answers > 0) print(describeSweep(summary, topics));
      if (report !== undefined) await sweep.saveReport(report, summary, topics);
      if (csv !== undefined) await sweep.saveCsv(csv, summary);

      const troubled = summary.withProblem / summary.answers;
      if (maxProblems !== undefined && troubled > maxProblems) {
        tell(says.tooMany({ share: percentage(troubled), most: percentage(maxProblems) }));
        setExitCode(exitCodes.trouble);
      }
      if (!summary.isWhole || (problem && checkSources)) setExitCode(exitCodes.trouble);
    });
};
