import { definePhrases, sentences } from '#contract/phrase';
import { parseInput } from '#contract/plain-input';
import { problemOf } from '#contract/problem';
import { questionSchema } from '#contract/question';
import { turnJson } from '../../analysis/turn-json';
import type { Turns } from '../../sessions/turns';
import { exitCodes, wantsJson, type DefineCommand } from '../command';
import { describeTurn } from '../describe-turn';
import { existingFolder, withFolderOption, type FolderOption } from '../documents-target';
import { connectToTarget, withTargetOptions, type TargetOptions } from '../target';
import { print, printJson, tell, tellProblem, write } from '../terminal';

const says = definePhrases('askCommand', {
  notSaved: 'This turn was not saved.',
  seeHelp: 'See genie-console help ask.',
});

const usage = { code: 'usage', nextStep: says.seeHelp };

interface AskOptions extends TargetOptions, FolderOption {
  language?: string;
  category?: string;
  stream: boolean;
  checkSources?: true;
}

export const ask: DefineCommand = (program, { core, signal, setExitCode }) => {
  withFolderOption(withTargetOptions(program.command('ask')))
    .description('stream a turn, and save it as a new session')
    .argument('<question>')
    .option('--language <code>', 'such as EN or FR; with none, a streamed answer is in English')
    .option('--category <label>', 'search only this category')
    .option('--no-stream', 'ask for the whole reply at once')
    .option('--check-sources', 'check the answer’s figures and names against its sources')
    .action(async (text: string, options: AskOptions) => {
      const { language, category, stream, checkSources, documents, ...target } = options;
      const question = parseInput(questionSchema, { text, language, category, stream }, usage);
      if (Object.keys(target).length === 0) {
        tell('No --deployment or --url was given, so this asks the built-in demo.');
        target.deployment = 'demo';
      }
      const { turns, store, support } = core();
      const folder =
        documents === undefined ? null : await existingFolder(core(), documents, signal);
      const connection = await connectToTarget(core(), target);
      const json = wantsJson(program);
      if (!json) printAnswerAsItComes(turns);
      const openingProblem = await store.openingProblem();
      let saveProblem = openingProblem;
      turns.saveProblem.add((problem) => (saveProblem = problem));
      let turn = await (
        await turns.ask({ connection, question, withPassages: checkSources, signal })
      ).ended;
      if (checkSources || folder) {
        const base = folder ?? core().documents.ofConnection(connection);
        const connect = () => Promise.resolve(connection);
        // The answer is printed even if its check is stopped, or cannot be saved.
        turn = await support
          .checkSaved(turn.id, { base, connect, signal })
          .catch((error: unknown) => {
            if (!signal.aborted) tellProblem(problemOf(error));
            setExitCode(exitCodes.trouble);
            return turn;
          });
      }
      const saved = !openingProblem && turns.isSaved(turn.id);

      const { deploymentName: deployment, sessionId: session } = turn;
      if (json) printJson({ deployment, session, saved, ...turnJson(turn) });
      else {
        if (turn.answer) print('\n');
        const place = `${deployment} · ${saved ? `session ${session}` : 'not saved'}`;
        print([...describeTurn(turn), place].join('\n'));
      }
      if (!saved && saveProblem) {
        tellProblem({ ...saveProblem, message: sentences(says.notSaved, saveProblem.message) });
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
