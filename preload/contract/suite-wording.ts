import { languageName } from './languages';
import { definePhrases, type Words } from './phrase';
import type { Check } from './suite';
import { resultStatuses } from './suite-run';
import type { QuestionResult, ResultStatus, RunReport, SymptomGroup } from './suite-run';
import { word } from './word';

const checks = definePhrases('check', {
  completes: 'completes',
  'no-fault': 'has no fault',
  cites: 'cites {source}',
  contains: 'contains “{phrase}”',
  avoids: 'avoids “{phrase}”',
  'min-confidence': 'confidence at least {confidence}',
  language: 'in {language}',
  'first-text': 'first text within {seconds} s',
  abstains: 'abstains',
  answers: 'answers from a source',
  'reference-figures': 'has the reference answer’s figures',
  'supported-figures': 'has its figures from its sources',
});

const says = definePhrases('suiteResults', {
  group: '{questions, plural, one {# question} other {# questions}} {summary}',
  repeated: '{status} ({passes} of {answers} passed)',
});

const tallies = definePhrases('resultTally', {
  regressed: '{count, number} regressed',
  failed: '{count, number} failed',
  unjudged: '{count, number} not judged',
  changed: '{count, number} changed',
  fixed: '{count, number} fixed',
  passed: '{count, number} passed',
  unasked: '{count, number} not asked',
});

export function checkName(check: Check): Words {
  switch (check.kind) {
    case 'cites':
      return checks.cites({ source: check.source });
    case 'contains':
    case 'avoids':
      return checks[check.kind]({ phrase: check.phrase });
    case 'min-confidence':
      return checks['min-confidence']({ confidence: String(check.confidence) });
    case 'language':
      return checks.language({ language: languageName(check.language) });
    case 'first-text':
      return checks['first-text']({ seconds: String(check.seconds) });
    default:
      return checks[check.kind];
  }
}

export const describeCheck = (check: Check) => word(checkName(check));

export const describeGroup = ({ questions, summary }: SymptomGroup) =>
  word(says.group({ questions, summary }));

/** "4 regressed, 2 passed" */
export const describeCounts = (counts: RunReport['counts']) =>
  (Object.keys(resultStatuses) as ResultStatus[])
    .filter((status) => counts[status])
    .map((status) => word(tallies[status]({ count: counts[status] ?? 0 })))
    .join(', ');

/** "Failed", or with repeats "Failed (4 of 5 passed)". */
export function describeStatus({ status, passes, answers }: QuestionResult): string {
  const { label } = resultStatuses[status];
  return word(answers > 1 ? says.repeated({ status: label, passes, answers }) : label);
}
