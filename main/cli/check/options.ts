import { InvalidArgumentError, type Command } from 'commander';
import { mostRepeats } from '#contract/suite';
import { columnRoles, type ImportChoices } from '#contract/suite-import';
import type { Gate } from '#contract/suite-run';
import { share, wholeNumber } from '../command';
import { withTargetOptions, type TargetOptions } from '../target';

export interface CheckOptions extends TargetOptions, Partial<Gate> {
  list?: true;
  sheet?: string;
  column?: ImportChoices;
  junit?: string;
  repeat: number;
  rate?: number;
  sendCitizenData?: true;
}

function repeats(word: string): number {
  if (wholeNumber(word) <= mostRepeats) return Number(word);
  throw new InvalidArgumentError(`It can be at most ${mostRepeats}.`);
}

function column(word: string, earlier?: ImportChoices): ImportChoices {
  const role = columnRoles.find((known) => word.startsWith(`${known}=`));
  if (role) return { ...earlier, [role]: word.slice(role.length + 1) };
  throw new InvalidArgumentError(`It is ROLE=HEADER, with one of ${columnRoles.join(', ')}.`);
}

export const withCheckOptions = (command: Command) =>
  withTargetOptions(command)
    .option('--list', 'only print the questions as they were read')
    .option('--sheet <name>', 'the sheet of a workbook that holds the questions')
    .option(
      '--column <role=header>',
      'such as question=Prompt or question=B; may be repeated',
      column,
    )
    .option('--require-answer', 'fail an abstention, a refusal or an answer with no sources')
    .option('--require-figures', 'fail an answer that lacks a figure of its reference answer')
    .option('--min-pass <share>', 'pass if this share of questions passes: 0.9 or 90%', share)
    .option('--junit <file>', 'write the results as JUnit XML')
    .option('--repeat <times>', 'ask each question this often', repeats, 1)
    .option('--rate <questions>', 'the budget of questions in 15 minutes', wholeNumber)
    .option('--send-citizen-data', 'send citizens’ questions to a deployment other than their own');
