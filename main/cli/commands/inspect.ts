import { problemOf } from '#contract/problem';
import type { Turn } from '#contract/turn';
import { readTurn } from '../../analysis/read-turn';
import { turnJson } from '../../analysis/turn-json';
import { readRecordings } from '../../importing/read-recordings';
import { exitCodes, wantsJson, type DefineCommand } from '../command';
import { describeTurn } from '../describe-turn';
import { print, printJson, tellProblem } from '../terminal';

function forPeople(heading: string, turn: Turn): string {
  const question = turn.question ? [`Question: ${turn.question.text}`] : [];
  return [heading, ...question, turn.answer, '', ...describeTurn(turn), ''].join('\n');
}

export const inspect: DefineCommand = (program, { setExitCode }) => {
  program
    .command('inspect')
    .description('read raw streams, HAR files and bundles, and say what is in them; saves nothing')
    .argument('<files...>')
    .action(async (files: string[]) => {
      for (const file of files) {
        try {
          const recordings = await readRecordings(file);
          for (const [index, recording] of recordings.entries()) {
            const turn = readTurn(recording);
            const place =
              recordings.length > 1 ? `, turn ${index + 1} of ${recordings.length}` : '';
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
