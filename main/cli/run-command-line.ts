import { Command, CommanderError } from 'commander';
import { app } from 'electron';
import { problemOf } from '#contract/problem';
import { createCore, type Core } from '../core';
import { prepareNetwork } from '../deployment/prepare-network';
import { claimDataFolder } from '../runtime/data-folder';
import { logToFile } from '../runtime/log';
import { exitCodes, type CommandContext } from './command';
import { commands } from './commands/index';
import { flushOutput, tellProblem } from './terminal';

/** The front end with no window. Call it before the app is ready. */
export function runCommandLine(words: string[]): void {
  void run(words)
    .catch((error: unknown) => {
      // Commander has already printed its own errors, and the help.
      if (error instanceof CommanderError) return error.exitCode ? exitCodes.usage : exitCodes.fine;
      tellProblem(problemOf(error));
      return exitCodes.usage;
    })
    .then(async (exitCode) => {
      await flushOutput();
      app.exit(exitCode);
    });
}

async function run(words: string[]): Promise<number> {
  const dataFolder = claimDataFolder('cli');
  logToFile(dataFolder);
  prepareNetwork();
  app.dock?.hide();
  await app.whenReady();

  const stopper = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stopper.abort());
  // The reader has gone, as after `| head`.
  process.stdout.on('error', () => stopper.abort());

  let core: Core | undefined;
  let exitCode: number = exitCodes.fine;
  const context: CommandContext = {
    core: () => (core ??= createCore(dataFolder)),
    signal: stopper.signal,
    setExitCode: (code) => (exitCode = Math.max(exitCode, code)),
  };
  const program = new Command('genie-console')
    .description('Support console for GENIE.AI. With no command, it opens the window.')
    .version(app.getVersion())
    .option('--json', 'print one JSON object a line, and nothing else')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
  for (const define of commands) define(program, context);

  try {
    await program.parseAsync(words, { from: 'user' });
    return exitCode;
  } finally {
    await core?.close();
  }
}
