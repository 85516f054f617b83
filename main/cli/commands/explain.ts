import { once } from 'es-toolkit';
import { complaintSchema } from '#contract/cause';
import { definePhrases } from '#contract/phrase';
import { parseInput } from '#contract/plain-input';
import { refuse } from '#contract/problem';
import { readTurn } from '../../analysis/read-turn';
import { causeJson } from '../../causes/cause-json';
import type { Subject } from '../../causes/causes';
import type { Core } from '../../core';
import { readFileOrSession } from '../../importing/file-or-session';
import { ownDeploymentOf } from '../../sessions/own-deployment';
import { exitCodes, wantsJson, wholeNumber, type DefineCommand } from '../command';
import { describeCause } from '../describe-cause';
import { updateIndex, withFolderOption, type FolderOption } from '../documents-target';
import { connectToTarget, withTargetOptions, type TargetOptions } from '../target';
import { print, printJson } from '../terminal';

const says = definePhrases('explainCommand', {
  oneInput: 'Name either a file or a session, or a stored query with --query.',
  noTurn: 'There is no turn {turn, number} in {input}.',
  seeHelp: 'See genie-console help explain.',
});

interface ExplainOptions extends TargetOptions, FolderOption {
  shouldSay: string;
  wrong?: string;
  inEnglish?: string;
  query?: string;
  turn?: number;
  rerun?: true;
  sendCitizenData?: true;
}

async function subjectIn(input: string, number: number | undefined, core: Core): Promise<Subject> {
  const { isFile, sessions } = await readFileOrSession(input, () => core.library);
  const all = sessions.flatMap(({ turns, ...session }) => turns.map((turn) => ({ turn, session })));
  const found =
    all.at((number ?? 0) - 1) ??
    refuse('usage', says.noTurn({ turn: number ?? 1, input }), says.seeHelp);
  const { recording, attachments, ...place } = found.turn;
  return { turn: { ...readTurn(recording), ...place }, session: found.session, isSaved: !isFile };
}

export const explain: DefineCommand = (program, { core, signal, setExitCode }) => {
  withFolderOption(withTargetOptions(program.command('explain')))
    .description('find why an answer was wrong')
    .argument('[file-or-session]', 'a raw stream, a HAR file, a bundle or a session id')
    .requiredOption('--should-say <text>', 'the figure or the phrase that the answer should have')
    .option('--query <id>', 'look up a stored query, in place of a file or a session')
    .option('--turn <number>', 'which turn, from 1; by default the last', wholeNumber)
    .option('--wrong <text>', 'the words of the answer that are wrong')
    .option('--in-english <text>', 'the question in English, if it was asked in another language')
    .option('--rerun', 'send the one question that would settle a suspected cause')
    .option('--send-citizen-data', 'with --rerun: send it to a deployment other than its own')
    .action(async (input: string | undefined, options: ExplainOptions) => {
      const {
        shouldSay,
        wrong: wrongText,
        inEnglish: englishQuestion,
        query,
        documents: folder,
      } = options;
      const usage = { code: 'usage', nextStep: says.seeHelp };
      const complaint = parseInput(
        complaintSchema,
        { shouldSay, wrongText, englishQuestion },
        usage,
      );
      if ((input === undefined) === (query === undefined))
        refuse('usage', says.oneInput, says.seeHelp);
      const { causes, documents, lookUps } = core();

      const target: TargetOptions = { ...options };
      const connect = once(() => connectToTarget(core(), target));
      const lookUp = async (id: string) => lookUps.open(await connect(), id);
      const subject = await subjectIn(input ?? (await lookUp(query ?? '')), options.turn, core());
      if (target.url === undefined && subject.isSaved) {
        target.deployment ??= ownDeploymentOf(subject.turn, core().deployments)?.id;
      }
      const base =
        folder === undefined ? documents.ofConnection(await connect()) : documents.inFolder(folder);
      const hasTarget = (target.deployment ?? target.url) !== undefined;

      let explanation = await causes.markAsWrong(subject, complaint, {
        base,
        connect: hasTarget ? connect : null,
        updateIndex: () => updateIndex(base, signal),
        signal,
      });
      if (options.rerun && explanation.experiment) {
        const consented = options.sendCitizenData ?? false;
        explanation = await causes.tryExperiment(subject, explanation, {
          connection: await connect(),
          consented,
          signal,
        });
      }
      if (wantsJson(program)) printJson(causeJson(explanation));
      else print(describeCause(explanation).join('\n'));
      if (explanation.cause === 'unknown') setExitCode(exitCodes.trouble);
    });
};
