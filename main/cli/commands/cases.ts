import type { Case } from '#contract/case';
import { isUnresolved, type Verification } from '#contract/case-history';
import { caseStateNames, describeTally, describeVerification } from '#contract/case-wording';
import { definePhrases, sentences } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { word } from '#contract/word';
import { caseJson } from '../../cases/case-json';
import { onOneDeployment, onOwnDeployments } from '../../cases/targets';
import type { Core } from '../../core';
import { exitCodes, wantsJson, wholeNumber, type DefineCommand } from '../command';
import { existingFolder, withFolderOption, type FolderOption } from '../documents-target';
import { connectToTarget, withTargetOptions, type TargetOptions } from '../target';
import { print, printJson, tell } from '../terminal';

const says = definePhrases('casesCommand', {
  none: 'There are no cases.',
  noneToVerify: 'No case is waiting to be verified.',
  noCase: 'Session {id} has no case.',
  listThem: 'List the cases with genie-console cases.',
  worthVerifying: 'Worth verifying:',
  homeless: '{count, plural, one {# case} other {# cases}} came from no deployment in Settings.',
  nameTarget: 'Add --deployment NAME or --url URL.',
  others:
    '{count, plural, one {# case is} other {# cases are}} from other deployments, and not asked here.',
  nameSessions: 'Leave out the target, or name the sessions to ask there.',
  stopped: 'Some cases were not verified, since the command was stopped or they were changed.',
});

interface CasesOptions extends TargetOptions, FolderOption {
  verify?: true;
  rate?: number;
  sendCitizenData?: true;
}

function printCase(held: Case, json: boolean, verification?: Verification): void {
  if (json) {
    printJson(caseJson(held, verification));
    return;
  }
  const { sessionId, state, cause, deploymentName, ticket, title, changes } = held;
  const columns = [sessionId, word(caseStateNames[state]).padEnd(9), cause, deploymentName];
  print([...columns, ticket, title].filter(Boolean).join('  '));
  if (verification) print(`  ${word(describeVerification(verification))}`);
  else if (changes.length > 0) print(`  ${word(sentences(says.worthVerifying, ...changes))}`);
}

function named(all: Case[], sessionIds: string[]): Case[] {
  const id = sessionIds.find((each) => !all.some(({ sessionId }) => sessionId === each));
  if (id !== undefined) refuse('case-missing', says.noCase({ id }), says.listThem);
  return all.filter(({ sessionId }) => sessionIds.includes(sessionId));
}

async function wishesFor(core: Core, wanted: Case[], areNamed: boolean, options: TargetOptions) {
  const { deployments, verifier } = core;
  const connection =
    (options.deployment ?? options.url) === undefined ? null : await connectToTarget(core, options);
  const connect = (deployment: string) => connectToTarget(core, { deployment });
  const wishes = connection
    ? await onOneDeployment(wanted, connection, { verifier, areNamed })
    : await onOwnDeployments(wanted, { deployments, connect });
  const count = wanted.length - wishes.length;
  if (count > 0 && !connection) refuse('usage', says.homeless({ count }), says.nameTarget);
  if (wishes.length === 0) refuse('usage', says.others({ count }), says.nameSessions);
  if (count > 0) tell(says.others({ count }));
  return wishes;
}

export const cases: DefineCommand = (program, { core, signal, setExitCode }) => {
  withFolderOption(withTargetOptions(program.command('cases')))
    .description('list the answers that were marked as wrong, or verify that they are fixed')
    .argument('[session...]', 'only the cases of these sessions, whatever their state')
    .option('--verify', 'ask each unverified case three times, and exit with 1 if one still fails')
    .option('--rate <count>', 'with --verify: questions in 15 minutes', wholeNumber)
    .option('--send-citizen-data', 'with --verify: send them to a deployment other than their own')
    .action(async (sessionIds: string[], options: CasesOptions) => {
      const json = wantsJson(program);
      const areNamed = sessionIds.length > 0;
      await core().library.refuseIfUnopened();
      const all = await core().cases.list();
      const chosen = areNamed ? named(all, sessionIds) : all;
      if (!options.verify) {
        if (all.length === 0) tell(says.none);
        for (const held of chosen) printCase(held, json);
        return;
      }
      const wanted = chosen.filter(({ state }) => areNamed || isUnresolved(state));
      if (wanted.length === 0) {
        tell(says.noneToVerify);
        return;
      }

      const { documents: folder, rate, sendCitizenData: consented = false } = options;
      const base = folder === undefined ? undefined : await existingFolder(core(), folder, signal);
      const wishes = await wishesFor(core(), wanted, areNamed, options);
      const onVerified = async (turnId: string, verification: Verification) => {
        for (const held of await core().cases.list(turnId)) printCase(held, json, verification);
      };
      const results = await core().verifier.verify(wishes, {
        consented,
        signal,
        rate,
        base,
        onVerified,
      });
      const isWhole = results.length === wishes.length;
      tell(sentences(describeTally(results), !isWhole && says.stopped));
      if (results.some(({ state }) => state === 'failing')) setExitCode(exitCodes.trouble);
      else if (!isWhole || results.some(({ state }) => state === 'unjudged'))
        setExitCode(exitCodes.usage);
    });
};
