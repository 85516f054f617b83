import { Command, CommanderError } from 'commander';
import { app } from 'electron';
import { ProblemError, problemOf } from '#contract/problem';
import { createCore, type Core } from '../core';
import { prepareNetwork } from '../deployment/prepare-network';
import { openFolder, type OpenFolder } from '../protection/open-folder';
import { systemPolicyPath } from '../protection/policy';
import { claimDataFolder } from '../runtime/data-folder';
import { logFailure, logToFile } from '../runtime/log';
import { exitCodes, type CommandContext } from './command';
import { commands } from './commands/index';
import { flushOutput, tellProblem } from './terminal';
import { watchProcess } from './watch-process';

/** The front end with no window. Call it before the app is ready. */
export function runCommandLine(words: string[]): void {
  let exitCode: number = exitCodes.fine;
  const setExitCode = (code: number) => (exitCode = Math.max(exitCode, code));

  function fail(error: unknown): void {
    // Commander has already printed its own errors, and the help.
    if (error instanceof CommanderError) {
      if (error.exitCode) setExitCode(exitCodes.usage);
      return;
    }
    const problem = problemOf(error);
    if (problem.code === 'unexpected') logFailure('running a command', error);
    tellProblem(problem);
    setExitCode(exitCodes.usage);
  }

  async function end(): Promise<void> {
    await flushOutput();
    app.exit(exitCode);
  }

  // Electron would print a stack trace, and carry on.
  process.on('uncaughtException', (error) => {
    fail(error);
    void end();
  });
  void run(words, setExitCode).catch(fail).then(end);
}

async function run(words: string[], setExitCode: CommandContext['setExitCode']): Promise<void> {
  const dataFolder = claimDataFolder('cli');
  logToFile(dataFolder);
  prepareNetwork();
  // A signal to the process group ends Chromium's helpers, and without a GPU process it aborts.
  app.disableHardwareAcceleration();
  app.commandLine.appendSwitch('in-process-gpu');
  app.dock?.hide();
  await app.whenReady();

  let folder: OpenFolder;
  let core: Core | undefined;
  function openCore(): Core {
    if (folder.access.locked) throw new ProblemError(folder.access.locked);
    return createCore(folder);
  }
  const context: CommandContext = {
    core: () => (core ??= openCore()),
    signal: watchProcess(setExitCode, (code) => app.exit(code)),
    setExitCode,
  };
  const program = new Command('genie-console')
    .description('Support console for GENIE.AI. With no command, it opens the window.')
    .version(app.getVersion())
    .option('--json', 'print one JSON object a line, and nothing else')
    .configureHelp({ showGlobalOptions: true })
    .hook('preAction', async () => {
      folder = await openFolder(dataFolder, systemPolicyPath());
    })
    .exitOverride();
  for (const define of commands) define(program, context);

  try {
    await program.parseAsync(words, { from: 'user' });
  } finally {
    await core?.close();
  }
}
