import { create } from 'zustand';
import type { ImportedSession, ImportResult } from '#contract/importing';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { ProblemError, refuse, type Problem } from '#contract/problem';
import { word } from '#contract/word';
import { fillDraft, openSession } from '../ask/ask-store';
import { call } from '../bridge';
import { setPreferences } from '../preferences/preferences-store';
import { t } from '../ui/labels';
import { attempt, notify, notifyProblem } from '../ui/notices-store';

const says = definePhrases('dropped-file', {
  tooLarge: '{name} is larger than {mebibytes} MiB.',
  saveLess: 'Save a smaller part of it.',
});

export const useImport = create(() => ({ reading: false }));

let running = 0;

function summary(sessions: ImportedSession[]): string {
  const added = sessions.filter((session) => session.added);
  const known = sessions.length - added.length;
  const turns = added.reduce((sum, { turnCount }) => sum + turnCount, 0);
  return [
    added.length > 0 &&
      t(
        'Imported {count, plural, one {# turn} other {# turns}} in {sessions, plural, one {# session} other {# sessions}}.',
        { count: turns, sessions: added.length },
      ),
    known > 0 &&
      t('{count, plural, one {# session was} other {# sessions were}} already here.', {
        count: known,
      }),
  ]
    .filter(Boolean)
    .join(' ');
}

function show(results: ImportResult[]): void {
  const problems: Problem[] = [];
  const sessions: ImportedSession[] = [];
  for (const result of results) {
    if (result.kind === 'refused') problems.push(result.problem);
    else if (result.kind === 'sessions') sessions.push(...result.sessions);
    else {
      fillDraft(result.question);
      notify(
        t('The form now holds the command’s question ({route} route). Nothing was sent.', {
          route: result.route,
        }),
        {
          forMs: 8000,
        },
      );
    }
  }
  // Notices of one code replace each other, and each file needs its own.
  for (const problem of problems) notifyProblem({ ...problem, code: word(problem.message) });
  const latest = sessions.at(-1);
  if (!latest) return;
  openSession(latest.id);
  const original = sessions.find(({ id }) => id === latest.rerunOf);
  if (original) {
    setPreferences({ comparison: { a: { sessionId: original.id }, b: { sessionId: latest.id } } });
  }
  notify(summary(sessions), { key: 'imported', forMs: 8000 });
}

function run(importing: Promise<ImportResult[]>): void {
  running++;
  attempt(importing.then(show).finally(() => useImport.setState({ reading: --running > 0 })));
}

export const showReading = () => useImport.setState({ reading: true });

async function importFile(file: File): Promise<ImportResult> {
  const onDisk = await window.genie.importFile(file);
  if (onDisk?.ok) return onDisk.value;
  if (onDisk) throw new ProblemError(onDisk.problem);
  // An attachment dragged out of a mail may have no path.
  if (file.size > limits.importBytes) {
    refuse(
      'file-too-large',
      says.tooLarge({ name: file.name, mebibytes: limits.importBytes / 2 ** 20 }),
      says.saveLess,
    );
  }
  return call('import.bytes', { name: file.name, bytes: await file.bytes() });
}

async function importEach(files: File[]): Promise<ImportResult[]> {
  const results: ImportResult[] = [];
  for (const file of files) results.push(await importFile(file));
  return results;
}

export const chooseFilesToImport = () => run(call('import.choose'));

export function importFiles(files: File[]): void {
  showReading();
  run(importEach(files));
}

export function importText(text: string): void {
  showReading();
  const bytes = new TextEncoder().encode(text);
  run(call('import.bytes', { name: null, bytes }).then((result) => [result]));
}
