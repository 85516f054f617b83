import { definePhrases, firstFew, sentences, type Phrase } from '#contract/phrase';
import { ProblemError, refuse } from '#contract/problem';
import { isUndecided, type ImportChoice } from '#contract/suite-import';
import type { Core } from '../../core';
import { fileStatus } from '../../runtime/file-status';
import { readSuiteFrom } from '../../suites/suite-files';
import { tell } from '../terminal';
import type { CheckOptions } from './options';

const says = definePhrases('checkSource', {
  missing: 'There is no file or saved suite "{name}".',
  checkName: 'Check the path or name.',
  whichSheet: 'The questions could be on more than one sheet: {options}.',
  nameSheet: 'Name the sheet with --sheet, as in --sheet "{example}".',
  whichColumn: 'It is not clear which column holds “{role}”. It could be any of {options}.',
  nameColumn: 'Name it by its header or its letter, as in --column {role}={example}.',
  sheet: '“{name}”',
  column: '“{name}” (column {value})',
});

function askFor({ of: role, options }: ImportChoice): [Phrase, Phrase] {
  const example = options[0]?.value ?? '';
  const listed = (name: typeof says.column) => firstFew(options.map(name), 12);
  return role === 'sheet'
    ? [says.whichSheet({ options: listed(says.sheet) }), says.nameSheet({ example })]
    : [
        says.whichColumn({ role, options: listed(says.column) }),
        says.nameColumn({ role, example }),
      ];
}

async function fromFile(path: string, { sheet, column }: CheckOptions) {
  const draft = await readSuiteFrom(path, { sheet, ...column });
  const undecided = draft.choices.find(isUndecided);
  if (undecided) refuse('suite-ambiguous', ...askFor(undecided));
  for (const note of draft.notes) tell(note);
  for (const choice of draft.choices) {
    if (choice.chosen === null && column?.[choice.of] === undefined)
      tell(sentences(...askFor(choice)));
  }
  return draft;
}

/** The questions of a file or, where there is no such file, a saved suite. */
export async function suiteSource(word: string, options: CheckOptions, core: () => Core) {
  if (fileStatus(word)?.isDirectory() === false) return fromFile(word, options);
  const unopened = await core().store.openingProblem();
  if (unopened) throw new ProblemError(unopened);
  return (
    (await core().store.suites.findSuite(word)) ??
    refuse('suite-missing', says.missing({ name: word }), says.checkName)
  );
}
