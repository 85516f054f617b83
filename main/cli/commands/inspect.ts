import { problemOf } from '#contract/problem';
import type { Turn } from '#contract/turn';
import { readObserved } from '../../analysis/read-observed';
import { turnJson } from '../../analysis/turn-json';
import { readSessions } from '../../importing/read-recordings';
import { exitCodes, wantsJson, type DefineCommand } from '../command';
import { describeTurn } from '../describe-turn';
import { existingFolder, type FolderOption } from '../documents-target';
import { print, printJson, tellProblem } from '../terminal';

function forPeople(heading: string, turn: Turn): string {
  const question = turn.question ? [`Question: ${turn.question.text}`] : [];
  return [heading, ...question, turn.answer, '', ...describeTurn(turn), ''].join('\n');
}

export const inspect: DefineCommand = (program, { core, signal, setExitCode }) => {
  program
    .command('inspect')
    .description('read raw streams, HAR files and bundles, and say what is in them; saves nothing')
    .argument('<files...>')
    .option('--documents <folder>', 'check figures and names against the cited files in a folder')
    .action(async (files: string[], { documents }: FolderOption) => {
      const base = documents === undefined ? null : await existingFolder(core(), documents, signal);
      const checked = (turn: Turn) =>
        base ? core().support.check(turn, { base, connect: null, signal }) : turn;
      for (const file of files) {
        try {
          const turns = (await readSessions(file)).flatMap((session) => session.turns);
          for (const [index, stored] of turns.entries()) {
            const turn = await checked(readObserved(stored));
            const place = turns.length > 1 ? `, turn ${index + 1} of ${turns.length}` : '';
            if (wantsJson(program)) printJson({ file, ...turnJson(turn) });
            else print(forPeople(file + place, turn));
            if (turn.outcome !== 'complete') setExitCode(exitCodes.trouble);
          }
        } catch (error) {
          tellProblem(problemOf(error));
          setExitCode(exitCodes.usage);
        }
      }
    });
};
