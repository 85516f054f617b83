import type { TurnPlace } from '#contract/session';
import type { Turn } from '#contract/turn';
import { compareTurns } from '../../analysis/comparison/compare-turns';
import { comparisonJson } from '../../analysis/comparison/comparison-json';
import { pairTurns } from '../../analysis/comparison/pair-turns';
import { readObserved } from '../../analysis/read-observed';
import { readFileOrSession } from '../../importing/file-or-session';
import { exitCodes, wantsJson, type CommandContext, type DefineCommand } from '../command';
import { describeComparison } from '../describe-comparison';
import { print, printJson, tell } from '../terminal';

type Compared = Turn & Partial<TurnPlace>;

async function turnsOf(fileOrSession: string, core: CommandContext['core']): Promise<Compared[]> {
  const { isFile, sessions } = await readFileOrSession(fileOrSession, () => core().library);
  return sessions
    .flatMap(({ turns }) => turns)
    .map(({ recording, attachments, ...place }) => ({
      ...readObserved({ recording, attachments }),
      ...(!isFile && place),
    }));
}

export const compare: DefineCommand = (program, { core, setExitCode }) => {
  program
    .command('compare')
    .description('say how B differs from A, turn by turn')
    .argument('<a>', 'a file or a session id')
    .argument('<b>', 'a file or a session id')
    .action(async (inputA: string, inputB: string) => {
      const [turnsA, turnsB] = [await turnsOf(inputA, core), await turnsOf(inputB, core)];
      const side = (input: string, turns: Compared[], turn: Compared) => ({
        input,
        turn: turns.indexOf(turn) + 1,
        deployment: turn.deploymentName ?? null,
      });
      const { pairs, unpaired } = pairTurns(turnsA, turnsB);

      for (const { a, b } of pairs) {
        const comparison = compareTurns(a, b);
        const sides = { a: side(inputA, turnsA, a), b: side(inputB, turnsB, b) };
        const question = a.question?.text ?? b.question?.text ?? null;
        if (wantsJson(program)) printJson({ ...sides, question, ...comparisonJson(comparison) });
        else print([question ?? [], describeComparison(comparison), ''].flat().join('\n'));
        if (a.outcome !== 'complete' || b.outcome !== 'complete') setExitCode(exitCodes.trouble);
      }
      for (const [name, numbers] of Object.entries(unpaired)) {
        if (numbers.length > 0)
          tell(`Not compared, for want of a partner: ${name}’s turn ${numbers.join(', ')}.`);
      }
    });
};
