import { resultStatuses, type RunReport } from '#contract/suite-run';
import { describeCheck, describeCounts, describeGroup } from '#contract/suite-wording';
import { describeStatus } from '#contract/suite-wording';
import { word } from '#contract/word';
import { entryOf, type DraftQuestion } from '../../suites/files/suite-draft';
import { print, printJson } from '../terminal';

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

export function printQuestions(questions: DraftQuestion[], json: boolean): void {
  for (const [index, { baseline, ...draft }] of questions.entries()) {
    const { text, language, category } = draft.question;
    if (json) printJson({ ...entryOf(draft), hasBaseline: baseline !== undefined });
    else {
      const facts = [language, category, baseline && 'has a baseline'].filter(Boolean).join(', ');
      print(`${index + 1}. ${oneLine(text)}${facts && ` (${facts})`}`);
      print(`   ${draft.checks.map(describeCheck).join('; ')}`);
    }
  }
}

export function printResultsAsJson({ suiteName, run, results }: RunReport): void {
  for (const { key, turn, reference, symptoms, details, ...result } of results.toSorted(
    (a, b) => a.number - b.number,
  )) {
    printJson({
      deployment: run.deploymentName,
      suite: suiteName,
      ...result,
      causes: symptoms.map(({ summary }) => word(summary)),
      details: details.map(word),
      passed: resultStatuses[result.status].passes,
      confidence: turn?.confidence ?? null,
      firstTextMs: turn?.firstTextMs ?? null,
    });
  }
}

/** The summary comes last, where a log ends. */
export function printResults({ suiteName, run, results, groups, counts }: RunReport): void {
  for (const result of results) {
    if (result.details.length === 0) continue;
    print(`${describeStatus(result)}: ${result.number}. ${oneLine(result.question)}`);
    for (const detail of result.details) print(`  ${oneLine(word(detail))}`);
  }
  if (groups.length > 0)
    print(`\n${groups.map((group) => oneLine(describeGroup(group))).join('\n')}\n`);
  print(`${suiteName} on ${run.deploymentName}: ${describeCounts(counts)}`);
}
