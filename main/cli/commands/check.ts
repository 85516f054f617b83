import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { isSameFile } from '../../runtime/file-status';
import { requireSavable } from '../../runtime/save-file';
import { discardDraft, draftQuestionsOf, saveReport, storeDraft } from '../../suites/suite-files';
import { withCheckOptions, type CheckOptions } from '../check/options';
import { printQuestions, printResults, printResultsAsJson } from '../check/print-results';
import { runWithProgress } from '../check/run-with-progress';
import { suiteSource } from '../check/suite-source';
import { exitCodes, wantsJson, type DefineCommand } from '../command';
import { connectToTarget } from '../target';
import { tell, tellProblem } from '../terminal';

const says = definePhrases('checkCommand', {
  sameFile: 'The report would overwrite {path}.',
  renameReport: 'Give --junit another name.',
});

export const check: DefineCommand = (program, { core, signal, setExitCode }) => {
  withCheckOptions(program.command('check'))
    .description('run a suite, and exit with 1 unless it passes')
    .argument('<suite>', 'a sheet, a list, a gold set, a suite file, or the name of a saved suite')
    .action(async (word: string, options: CheckOptions) => {
      const json = wantsJson(program);
      const source = await suiteSource(word, options, core);
      const isSaved = 'id' in source;
      if (options.list) {
        printQuestions(
          isSaved ? await draftQuestionsOf(core().store.suites, source.id) : source.questions,
          json,
        );
        return;
      }
      const { junit } = options;
      if (junit) {
        if (isSameFile(junit, word))
          refuse('same-file', says.sameFile({ path: word }), says.renameReport);
        requireSavable(junit);
      }

      const { store, suites, exports } = core();
      const connection = await connectToTarget(core(), options);
      const suite = isSaved
        ? source
        : { id: await storeDraft(store.suites, source), questionCount: source.questions.length };
      try {
        const recordExport = junit ? await exports.allowSuite(suite.id) : undefined;
        const report = await runWithProgress(suites.runs, suite, { connection, signal }, options);
        if (json) printResultsAsJson(report);
        else printResults(report);
        tell(report.decision.reason);
        if (report.run.problem) tellProblem(report.run.problem);
        if (!report.decision.passed) setExitCode(exitCodes.trouble);
        if (junit) await saveReport(junit, 'junit', report).then(recordExport);
      } finally {
        if (!isSaved) await discardDraft(store.suites, suite.id);
      }
    });
};
