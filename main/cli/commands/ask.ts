import { refuse, type Problem } from '#contract/problem';
import { questionSchema } from '#contract/question';
import { turnJson } from '../../analysis/turn-json';
import type { Turns } from '../../sessions/turns';
import { exitCodes, wantsJson, type DefineCommand } from '../command';
import { describeTurn } from '../describe-turn';
import { connectToTarget, withTargetOptions, type TargetOptions } from '../target';
import { print, printJson, tell, tellProblem, write } from '../terminal';

interface AskOptions extends TargetOptions {
  language?: string;
  category?: string;
  stream: boolean;
}

export const ask: DefineCommand = (program, { core, signal, setExitCode }) => {
  withTargetOptions(program.command('ask'))
    .description('stream a turn, and save it as a new session')
    .argument('<question>')
    .option('--language <code>', 'such as EN or FR; by default the server detects it')
    .option('--category <label>', 'search only this category')
    .option('--no-stream', 'ask for the whole reply at once')
    .action(async (text: string, { language, category, stream, ...target }: AskOptions) => {
      const parsed = questionSchema.safeParse({ text, language, category, stream });
      if (!parsed.success) {
        refuse('usage', `${parsed.error.issues[0]?.message ?? ''}.`, 'See genie-console help ask.');
      }
      if (Object.keys(target).length === 0) {
        tell('No --deployment or --url was given, so this asks the built-in demo.');
        target.deployment = 'demo';
      }
      const { turns, store } = core();
      const connection = await connectToTarget(core(), target);
      const json = wantsJson(program);
      if (!json) printAnswerAsItComes(turns);
      const openingProblem = await store.openingProblem();
      if (openingProblem) tellProblem(openingProblem);

      const saveProblems = new Map<string, Problem>();
      turns.saveProblem.add((problem) => saveProblems.set(problem.code, problem));
      const turn = await (await turns.ask({ connection, question: parsed.data, signal })).ended;
      saveProblems.forEach((problem) => tellProblem(problem));

      const { deploymentName: deployment, sessionId: session } = turn;
      if (json) printJson({ deployment, session, ...turnJson(turn) });
      else {
        if (turn.answer) print('\n');
        print([...describeTurn(turn), `${deployment} · session ${session}`].join('\n'));
      }
      if (turn.outcome !== 'complete') setExitCode(exitCodes.trouble);
    });
};

function printAnswerAsItComes(turns: Turns): void {
  turns.progress.add(({ frames }) => {
    const pieces = frames.map(({ kind, text }) =>
      kind === 'translation' ? `\n\nThe translation that replaced this text:\n\n${text}` : text,
    );
    write(pieces.join(''));
  });
}
