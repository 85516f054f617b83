import { InvalidArgumentError, type Command } from 'commander';
import { readShare } from '#contract/share';
import type { Core } from '../core';

export const exitCodes = { fine: 0, trouble: 1, usage: 2 } as const;
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];

export interface CommandContext {
  /** Opens the store and the settings on first use. */
  core: () => Core;
  /** Aborted by Ctrl+C or SIGTERM, and when standard output can take no more. */
  signal: AbortSignal;
  /** The gravest code that was set is the one that the process ends with. */
  setExitCode: (code: ExitCode) => void;
}

/** Adds one command to the program. A Problem that it throws is told, with exit code 2. */
export type DefineCommand = (program: Command, context: CommandContext) => void;

export const wantsJson = (program: Command) =>
  program.optsWithGlobals<{ json?: true }>().json === true;

export function wholeNumber(word: string): number {
  if (!/^[1-9]\d{0,8}$/.test(word)) throw new InvalidArgumentError('It must be 1 or more.');
  return Number(word);
}

export function share(word: string): number {
  const value = readShare(word.trim());
  if (value === null) throw new InvalidArgumentError('It must be a share such as 0.9 or 90%.');
  return value;
}
