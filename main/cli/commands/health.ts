import type { HealthReport } from '#contract/health';
import { word } from '#contract/word';
import { isSound } from '../../health/monitor';
import { exitCodes, wantsJson, type DefineCommand } from '../command';
import { connectToTarget, withTargetOptions, type TargetOptions } from '../target';
import { print, printJson, tell } from '../terminal';

interface HealthOptions extends TargetOptions {
  testQuestion?: true;
}

function printTable({ services, headline }: HealthReport, deployment: string): void {
  const width = Math.max(...services.map(({ service }) => service.length));
  for (const { service, state, suspected, evidence } of services) {
    const shown = suspected ? 'may be down' : state;
    print(`${service.padEnd(width)}  ${shown.padEnd(11)}  ${word(evidence)}`);
  }
  print(`\n${deployment}: ${word(headline.situation)} ${word(headline.effect)}`);
}

export const health: DefineCommand = (program, { core, signal, setExitCode }) => {
  withTargetOptions(program.command('health'))
    .description('probe a deployment, and print a line for each service')
    .option('--test-question', 'also send one real question, which the deployment stores')
    .action(async ({ testQuestion, ...target }: HealthOptions) => {
      const connection = await connectToTarget(core(), target);
      const turn = testQuestion && (await core().health.askTestQuestion(connection, signal));
      const monitor = core().health.monitor(connection, signal);
      await monitor.check();
      const report = monitor.report();

      const deployment = connection.deployment.name;
      if (wantsJson(program)) {
        for (const { service, state, evidence, suspected, latencyMs } of report.services) {
          printJson({ deployment, service, state, evidence: word(evidence), suspected, latencyMs });
        }
      } else printTable(report, deployment);
      const unanswered = turn !== undefined && turn.outcome !== 'complete';
      if (unanswered) tell(`The test question was not answered. ${word(turn.verdict.headline)}`);

      if (unanswered || signal.aborted || !isSound(report)) setExitCode(exitCodes.trouble);
    });
};
