import { problemOf, refuse } from '#contract/problem';
import { word } from '#contract/word';
import { isList, objectOf } from '../../protocol/json-value';
import { readGoldSet } from './read-gold-set';
import { readSheet } from './read-sheet';
import type { SuiteDraft } from './suite-draft';
import { readSuiteFile, suiteKind } from './suite-file';

/** A sheet's title may open with a bracket too. A comment is let in, to be named as the fault. */
const jsonStart = /^\s*(\/[/*].*\n\s*)?(\{\s*(["'}]|\/[/*]|$)|\[\s*[{"\]])/;

/** Tells the kind of file from its content. It throws nothing but a Problem. */
export function readSuite(written: string): SuiteDraft {
  if (written.includes('\0')) {
    refuse(
      'suite-invalid',
      'The file has NUL bytes, so it is not plain text; it may be a workbook.',
      'In the spreadsheet program, save it as “CSV UTF-8”.',
    );
  }
  const text = withoutFence(written);
  const draft = /\S/.test(text) && (jsonStart.test(text) ? readJson(text) : readSheet(text));
  if (draft && draft.questions.length > 0) return draft;
  refuse('suite-empty', 'The file holds no questions.', 'Add at least one.');
}

/** Text from a chat or a wiki comes in a Markdown code fence. Its lines keep their numbers. */
const withoutFence = (text: string) =>
  text.startsWith('```') ? text.trimEnd().replace(/^```\w*|```$/g, '') : text;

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
    const cause = word(problemOf(error).message).replace(/\s+/g, ' ');
    refuse('suite-invalid', `The file is not valid JSON: ${cause}.`, 'Correct it and try again.');
  }
  const { kind, entries = json } = objectOf(json);
  if (kind === suiteKind) return readSuiteFile(json);
  if (isList(entries)) return readGoldSet(entries);
  refuse(
    'suite-invalid',
    'The file is JSON, but neither a suite nor a gold set.',
    'Choose a suite file, a GENIE.AI gold set, or a sheet saved as CSV.',
  );
}
