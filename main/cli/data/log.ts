import { accessActions, type AccessEntry } from '#contract/access-log';
import { parseInput } from '#contract/plain-input';
import { citizenIdSchema } from '#contract/protection';
import { word } from '#contract/word';
import { wantsJson, type DefineCommand } from '../command';
import { print, printJson, tell } from '../terminal';
import { badCitizenId } from './erase';

function lineOf({ at, action, account, signedInAs, deployment, count }: AccessEntry): string {
  const what = `${word(accessActions[action])}: ${count}`;
  const parts = [new Date(at).toISOString(), account, signedInAs, deployment, what];
  return parts.filter(Boolean).join('  ');
}

export const defineLog: DefineCommand = (data, { core }) => {
  data
    .command('log')
    .description('list who looked up, swept, exported or erased citizens’ data, the latest first')
    .option('--citizen <id>', 'only the entries about this user id, whole or short')
    .option('--csv <file>', 'write the entries to this file instead')
    .action(async ({ citizen, csv }: { citizen?: string; csv?: string }) => {
      const userId =
        citizen === undefined ? null : parseInput(citizenIdSchema, citizen, badCitizenId);
      const { accessLog } = core();
      if (csv !== undefined) {
        const entries = await accessLog.saveCsv(csv, userId);
        if (wantsJson(data)) printJson({ out: csv, entries });
        else print(`Wrote ${csv}.`);
        return;
      }
      const entries = await accessLog.entries(userId);
      if (entries.length === 0) tell('The access log has no such entry.');
      for (const entry of entries) {
        if (wantsJson(data)) printJson({ ...entry, at: new Date(entry.at).toISOString() });
        else print(lineOf(entry));
      }
    });
};
