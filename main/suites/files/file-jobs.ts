import { writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import { limits } from '#contract/limits';
import { problemOf, refuse } from '#contract/problem';
import { suiteNameLength } from '#contract/suite';
import type { ReportFormat, RunReport } from '#contract/suite-run';
import { word } from '#contract/word';
import { readTextFile } from '../../runtime/read-text-file';
import { writeCsv } from '../results/write-csv';
import { writeHtml } from '../results/write-html';
import { writeJunit } from '../results/write-junit';
import { readSuite } from './read-suite';
import type { DraftQuestion } from './suite-draft';
import { writeSuiteFile } from './suite-file';

const writers = { csv: writeCsv, junit: writeJunit, html: writeHtml };

const save = (path: string, text: string) =>
  writeFile(path, text).catch((error: unknown) =>
    refuse('file-unwritable', `${word(problemOf(error).message)}.`, 'Choose another place.'),
  );

/** The slow work on suites' files, which a worker does. */
export const fileJobs = {
  async readSuite(path: string) {
    const draft = readSuite(await readTextFile(path));
    const fileName = parse(path)
      .name.replace(/\.suite$/i, '')
      .trim();
    return { ...draft, name: draft.name ?? (fileName.slice(0, suiteNameLength) || 'Suite') };
  },

  async saveSuite(path: string, name: string, questions: DraftQuestion[]) {
    const text = writeSuiteFile(name, questions);
    if (Buffer.byteLength(text) > limits.importBytes) {
      refuse(
        'file-too-large',
        'With its baselines the suite is larger than 256 MiB, so the file could not be opened again.',
        'Split the suite in two.',
      );
    }
    await save(path, text);
  },

  saveReport: (path: string, format: ReportFormat, report: RunReport) =>
    save(path, writers[format](report)),
};
