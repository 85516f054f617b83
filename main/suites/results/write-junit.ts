import { create } from 'xmlbuilder2';
import type { ResultStatus, RunReport } from '#contract/suite-run';
import { describeStatus } from '#contract/suite-wording';
import { word } from '#contract/word';

/** What was not judged or not asked is an error: a pipeline takes `skipped` for fine. */
const elements: Partial<Record<ResultStatus, 'failure' | 'error'>> = {
  regressed: 'failure',
  failed: 'failure',
  unjudged: 'error',
  unasked: 'error',
};

/** xmlbuilder2 passes on what looks like an entity, such as "&nbsp;", which no parser then reads. */
const literal = (text: string) => text.replaceAll('&', '&amp;');

export function writeJunit({ suiteName, run, decision, results }: RunReport): string {
  const count = (element: string) =>
    results.filter(({ status }) => elements[status] === element).length;
  const name = literal(suiteName);
  const totals = {
    name,
    tests: results.length,
    failures: count('failure'),
    errors: count('error'),
  };
  const suite = create({ version: '1.0', encoding: 'UTF-8', invalidCharReplacement: '\uFFFD' })
    .ele('testsuites', totals)
    .ele('testsuite', { ...totals, timestamp: new Date(run.startedAt).toISOString().slice(0, 19) });
  const properties = suite.ele('properties');
  properties.ele('property', { name: 'deployment', value: literal(run.deploymentName) });
  properties.ele('property', { name: 'decision', value: literal(word(decision.reason)) });

  for (const result of results.toSorted((a, b) => a.number - b.number)) {
    const { number, question, status, details, answer } = result;
    const testcase = suite.ele('testcase', {
      classname: name,
      name: literal(`${number}. ${question.replace(/\s+/g, ' ')}`),
    });
    const element = elements[status];
    if (element) {
      const reasons = (
        status === 'unasked' ? [run.problem?.message ?? decision.reason] : details
      ).map(word);
      const message = literal(`${describeStatus(result)}: ${reasons.join(' ')}`);
      testcase.ele(element, { type: status, message }).txt(literal(reasons.join('\n')));
    }
    if (answer) testcase.ele('system-out').txt(literal(answer));
  }
  return `${suite.end({ prettyPrint: true })}\n`;
}
