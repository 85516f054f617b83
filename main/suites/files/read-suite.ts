import { problemOf, refuse } from '#contract/problem';
import { isList, objectOf } from '../../protocol/json-value';
import { readGoldSet } from './read-gold-set';
import { readSheet } from './read-sheet';
import type { SuiteDraft } from './suite-draft';
import { readSuiteFile, suiteKind } from './suite-file';

const knownKinds = 'Choose a suite file, a GENIE.AI gold set, or a sheet saved as CSV.';

/** Tells the kind of file from its content. It throws nothing but a Problem. */
export function readSuite(text: string): SuiteDraft {
  // A sheet's title may open with a bracket too.
  const draft = /^\s*(\{\s*(["'}]|\/[/*]|$)|\[\s*[{"\]])/.test(text)
    ? readJson(text)
    : readNonJson(text);
  if (draft.questions.length > 0) return draft;
  refuse('suite-empty', 'The file holds no questions.', 'Add at least one.');
}

function readNonJson(text: string): SuiteDraft {
  if (!text.includes('\0')) return readSheet(text);
  refuse(
    'suite-invalid',
    'The file is not UTF-8 text; it may be a workbook.',
    'In the spreadsheet program, save it as “CSV UTF-8”.',
  );
}

function readJson(text: string): SuiteDraft {
  // A baseline may rightly hold the replacement character, if its server sent one.
  if (text.includes('\uFFFD') && !text.includes('"baseline"')) {
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length;
    refuse('suite-invalid', `Line ${line}: some letters are not in UTF-8.`, 'Save it as UTF-8.');
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    refuse('suite-invalid', `The file is not valid JSON: ${problemOf(error).message}.`, knownKinds);
  }
  const { kind, entries = json } = objectOf(json);
  if (kind === suiteKind) return readSuiteFile(json);
  if (isList(entries)) return readGoldSet(entries);
  refuse('suite-invalid', 'The file is JSON, but neither a suite nor a gold set.', knownKinds);
}
