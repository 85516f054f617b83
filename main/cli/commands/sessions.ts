import { word } from '#contract/word';
import { wantsJson, wholeNumber, type DefineCommand } from '../command';
import { print, printJson, tell } from '../terminal';

export const sessions: DefineCommand = (program, { core }) => {
  program
    .command('sessions')
    .description('list saved sessions, the latest first')
    .option('--search <text>', 'only those that hold all of these words')
    .option('--limit <count>', 'at most so many', wholeNumber)
    .action(async ({ search, limit = 2 ** 31 }: { search?: string; limit?: number }) => {
      const found = await core().library.listWhole({ text: search, limit });
      if (found.length === 0) tell('No session was found.');
      for (const { id, title, ticket, tags, pinned, kind, outcome, label, ...rest } of found) {
        const { deploymentName: deployment, turnCount: turns } = rest;
        const date = new Date(rest.startedAt ?? rest.createdAt).toISOString();
        if (wantsJson(program)) {
          printJson({ id, title, ticket, tags, pinned, kind, deployment, date, turns, outcome });
        } else {
          print(
            [id, date, word(label).padEnd(14), deployment, ticket, title]
              .filter(Boolean)
              .join('  '),
          );
        }
      }
    });
};
