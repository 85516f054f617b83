import { parse } from 'node:path';
import { limits } from '#contract/limits';
import { english, inLocale } from '#contract/locale';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { suiteNameLength } from '#contract/suite';
import type { ImportChoices, ImportPreview } from '#contract/suite-import';
import type { ReportFormat, RunReport } from '#contract/suite-run';
import { readFileBytes } from '../../runtime/read-text-file';
import { saveFile } from '../../runtime/save-file';
import { writeHtml } from '../results/write-html';
import { writeJunit } from '../results/write-junit';
import { writeCsv, writeXlsx } from '../results/write-sheet';
import { readSuite } from './read-suite';
import type { DraftQuestion } from './suite-draft';
import { writeSuiteFile } from './suite-file';

const says = definePhrases('suiteFiles', {
  tooLarge:
    'With its baselines the suite is larger than 256 MiB, so the file could not be opened again.',
  split: 'Split the suite in two.',
});

const writers = { xlsx: writeXlsx, csv: writeCsv, junit: writeJunit, html: writeHtml };

const previewedQuestions = 20;

async function readNamedSuite(path: string, choices?: ImportChoices) {
  const draft = readSuite(await readFileBytes(path), choices);
  const fileName = parse(path)
    .name.replace(/\.suite$/i, '')
    .trim();
  return { ...draft, name: draft.name ?? (fileName.slice(0, suiteNameLength) || 'Suite') };
}

/** The slow work on suites' files, which a worker does. */
export const fileJobs = {
  readSuite: readNamedSuite,

  async previewSuite(path: string, choices: ImportChoices): Promise<ImportPreview> {
    const { questions, ...draft } = await readNamedSuite(path, choices);
    const firstQuestions = questions
      .slice(0, previewedQuestions)
      .map(({ question, checks, referenceAnswer }) => ({ question, checks, referenceAnswer }));
    return { ...draft, questionCount: questions.length, firstQuestions };
  },

  saveSuite(path: string, name: string, questions: DraftQuestion[]): void {
    const text = writeSuiteFile(name, questions);
    if (Buffer.byteLength(text) > limits.importBytes) {
      refuse('file-too-large', says.tooLarge, says.split);
    }
    saveFile(path, text);
  },

  saveReport: (path: string, format: ReportFormat, report: RunReport, locale = english) =>
    inLocale(format === 'junit' ? english : locale, () => saveFile(path, writers[format](report))),
};
