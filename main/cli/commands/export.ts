import { markedWordsOf, redactionSchema, removedCount } from '#contract/escalation';
import { definePhrases } from '#contract/phrase';
import { parseInput } from '#contract/plain-input';
import { refuse } from '#contract/problem';
import { word } from '#contract/word';
import { counted } from '#contract/wording';
import { Escalations } from '../../escalation/escalations';
import { inEscalationWorker } from '../../escalation/in-worker';
import { readFileOrSession } from '../../importing/file-or-session';
import { isSameFile } from '../../runtime/file-status';
import { wantsJson, type CommandContext, type DefineCommand } from '../command';
import { print, printJson, tell } from '../terminal';

const says = definePhrases('export-command', {
  overwrites: 'The bundle would overwrite {input}.',
  otherName: 'Give --out another name.',
  checkMark: 'Check --mark.',
});

const badMark = { code: 'invalid-input', nextStep: says.checkMark };

async function sessionsOf(input: string, out: string, core: CommandContext['core']) {
  const { isFile, sessions } = await readFileOrSession(input, () => core().library);
  if (isFile && isSameFile(out, input)) {
    refuse('same-file', says.overwrites({ input }), says.otherName);
  }
  return { isFile, sessions };
}

export const exportCommand: DefineCommand = (program, { core }) => {
  program
    .command('export')
    .description('write a redacted bundle, which a colleague can open and replay')
    .argument('<file-or-session>', 'a raw stream, a HAR file, a bundle or a session id')
    .requiredOption('--out <file>', 'where to write the bundle')
    .option(
      '--mark <word>',
      'also remove this name or phrase; may be repeated',
      (name, names: string[] | undefined) => [...(names ?? []), name],
    )
    .action(async (input: string, { out, mark = [] }: { out: string; mark?: string[] }) => {
      const redaction = parseInput(redactionSchema, { redact: true, words: mark }, badMark);
      const { isFile, sessions } = await sessionsOf(input, out, core);
      const words = [...redaction.words, ...markedWordsOf(sessions)];
      const { removed, stillReadable } = await inEscalationWorker((api) =>
        api.saveEscalation(sessions, { ...redaction, words }, { output: 'bundle', path: out }),
      );
      if (!isFile) await new Escalations(core()).noteSent(sessions);
      const turns = sessions.flatMap((session) => session.turns).length;
      if (wantsJson(program)) {
        const counts = Object.fromEntries(removed.map(({ kind, count }) => [kind, count]));
        printJson({ out, sessions: sessions.length, turns, removed: counts });
      } else {
        const list = removed.map(removedCount).map(word).join(', ') || 'nothing';
        print(`Wrote ${counted(turns, 'turn')} to ${out}. Removed: ${list}.`);
      }
      if (stillReadable.length > 0) {
        tell(`The bundle still shows ${stillReadable.join(', ')}. Remove it with --mark.`);
      }
      if (words.length === 0)
        tell('People’s names are not found automatically: give them with --mark.');
    });
};
