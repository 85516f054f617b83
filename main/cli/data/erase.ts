import { createInterface } from 'node:readline/promises';
import { wholeNumber } from '#contract/format';
import { parseInput } from '#contract/plain-input';
import { definePhrases } from '#contract/phrase';
import { citizenIdSchema, type ErasurePreview } from '#contract/protection';
import { word } from '#contract/word';
import { exitCodes, wantsJson, type DefineCommand } from '../command';
import { print, printJson, tell } from '../terminal';

const says = definePhrases('eraseCommand', {
  giveId: 'Give --citizen the id that the Queries screen shows.',
  kept: 'Nothing was erased.',
});

export const badCitizenId = { code: 'usage', nextStep: says.giveId };

interface Options {
  citizen: string;
  dryRun?: true;
  yes?: true;
}

function printPreview({ found, unreached }: ErasurePreview): void {
  print(found.length > 0 ? 'Stored from this citizen:' : 'Nothing is stored under this user id.');
  for (const { label, count } of found) print(`  ${word(label)}: ${wholeNumber(count)}`);
  print('Out of reach:');
  for (const each of unreached) print(`  ${word(each)}`);
}

const summaryJson = ({ found, sessionsWithoutId, unreached }: ErasurePreview, erased: boolean) => ({
  erased,
  found: Object.fromEntries(found.map(({ kind, count }) => [kind, count])),
  sessionsWithoutId,
  unreached: unreached.map(word),
});

/** Ctrl+C and Ctrl+D count as no. */
async function personAgrees(signal: AbortSignal): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  process.stderr.write('Erase all this? It cannot be undone. [y/N] ');
  for await (const line of lines) return /^y(es)?$/i.test(line.trim());
  return false;
}

export const defineErase: DefineCommand = (data, { core, signal, setExitCode }) => {
  data
    .command('erase')
    .description('erase all that came from one citizen, pinned or not')
    .requiredOption('--citizen <id>', 'their user id, whole or short')
    .option('--dry-run', 'only show what would be erased')
    .option('--yes', 'do not ask first; nothing is asked without a terminal, or with --json')
    .action(async ({ citizen, dryRun, yes }: Options) => {
      const userId = parseInput(citizenIdSchema, citizen, badCitizenId);
      const { erasure } = core();
      if (wantsJson(data)) {
        const summary = await (dryRun ? erasure.preview(userId) : erasure.erase(userId));
        printJson(summaryJson(summary, !dryRun));
        return;
      }
      const preview = await erasure.preview(userId);
      printPreview(preview);
      if (dryRun) return;
      const asks = !yes && process.stdin.isTTY && preview.found.length > 0;
      if (asks && !(await personAgrees(signal))) {
        tell(says.kept);
        setExitCode(exitCodes.trouble);
        return;
      }
      // Even with nothing found, since an erasure that was killed may have left traces.
      const { found } = await erasure.erase(userId);
      if (found.length > 0) print('Erased.');
    });
};
