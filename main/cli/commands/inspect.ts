import { problemOf } from '#contract/problem';
import { readTurn } from '../../analysis/read-turn';
import { turnJson } from '../../analysis/turn-json';
import { readRecordings } from '../../exchange/read-recordings';
import { exitCodes, wantsJson, type DefineCommand } from '../command';
import { describeTurn } from '../describe-turn';
import { print, printJson, tellProblem } from '../terminal';

export const inspect: DefineCommand = (program, { setExitCode }) => {
  program
    .command('inspect')
    .description('read saved replies, and say what is in them; saves nothing')
    .argument('<files...>')
    .action(async (files: string[]) => {
      for (const file of files) {
        try {
          for (const turn of (await readRecordings(file)).map(readTurn)) {
            if (wantsJson(program)) printJson({ file, ...turnJson(turn) });
            else print([file, turn.answer, '', ...describeTurn(turn), ''].join('\n'));
            if (turn.outcome !== 'complete') setExitCode(exitCodes.trouble);
          }
        } catch (error) {
          tellProblem(problemOf(error));
          setExitCode(exitCodes.usage);
        }
      }
    });
};
