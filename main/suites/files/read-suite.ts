import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { definePhrases } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import { isUndecided, type ImportChoices } from '#contract/suite-import';
import { isList, objectOf } from '../../protocol/json-value';
import { readGoldSet } from './read-gold-set';
import { readTextSheet } from './sheets/read-text-sheet';
import { isWorkbook, readWorkbook } from './sheets/read-workbook';
import type { SuiteDraft } from './suite-draft';
import { readSuiteFile, suiteKind } from './suite-file';

const says = definePhrases('suiteReader', {
  notText: 'The file has NUL bytes, so it is neither plain text nor a workbook.',
  saveAsText: 'Save it as XLSX, or as text in UTF-8.',
  otherKind: 'The file is a web page, a document or a recorded stream, and no list of questions.',
  empty: 'The file holds no questions.',
  addOne: 'Add at least one.',
  notUtf8: 'Line {line}: Some letters are not in UTF-8.',
  saveAsUtf8: 'Save it as UTF-8.',
  notJson: 'The file is not valid JSON ({fault}).',
  correct: 'Correct it and try again.',
  otherJson: 'The file is JSON, but neither a suite nor a gold set.',
  chooseAnother: 'Choose a suite file, a GENIE.AI gold set, a sheet or a list of questions.',
});

/** A sheet's title may open with a bracket too. A comment is let in, to be named as the fault. */
const jsonStart = /^\s*(\/[/*].*\n\s*)?(\{\s*(["'}]|\/[/*]|$)|\[\s*[{"\]])/;

/** Any text could pass for a list, and its lines would then be sent to a deployment. */
const otherKindStart = /^\s*(?:<[!?a-z]|%PDF-|\{\\rtf|data:|event:|: ?keep-?alive|HTTP\/\d|curl )/i;

/** Tells the kind of file from its content. It throws nothing but a Problem. */
export function readSuite(bytes: Uint8Array, choices: ImportChoices = {}): SuiteDraft {
  const draft = isWorkbook(bytes)
    ? readWorkbook(bytes, choices)
    : readText(legacyHookDecode(bytes), choices);
  if (draft.questions.length > 0 || draft.choices.some(isUndecided)) return draft;
  refuse('suite-empty', says.empty, says.addOne);
}

function readText(written: string, choices: ImportChoices): SuiteDraft {
  if (written.includes('\0')) refuse('suite-invalid', says.notText, says.saveAsText);
  const text = withoutFence(written);
  if (jsonStart.test(text)) return readJson(text);
  if (otherKindStart.test(text)) refuse('suite-invalid', says.otherKind, says.chooseAnother);
  return readTextSheet(text, choices);
}

/** Text from a chat or a wiki comes in a Markdown code fence. Its lines keep their numbers. */
const withoutFence = (text: string) =>
  text.startsWith('```') ? text.trimEnd().replace(/^```\w*|```$/g, '') : text;

function readJson(text: string): SuiteDraft {
  // A baseline may rightly hold the replacement character, if its server sent one.
  if (text.includes('\uFFFD') && !text.includes('"baseline"')) {
    const line = text.slice(0, text.indexOf('\uFFFD')).split('\n').length;
    refuse('suite-invalid', says.notUtf8({ line }), says.saveAsUtf8);
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    refuse('suite-invalid', says.notJson({ fault: problemOf(error).message }), says.correct);
  }
  const { kind, entries = json } = objectOf(json);
  if (kind === suiteKind) return readSuiteFile(json);
  if (isList(entries)) return readGoldSet(entries);
  refuse('suite-invalid', says.otherJson, says.chooseAnother);
}
