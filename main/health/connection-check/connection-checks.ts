import type { StepResult } from '#contract/connection-check';
import { ProblemError } from '#contract/problem';
import type { Keychain } from '../../auth/keychain';
import type { Deployments } from '../../deployment/deployments';
import { Jobs } from '../../runtime/jobs';
import { checkConnection } from './check-connection';

/** Runs connection checks, by the id that the window gives each. A new one stops those before. */
export class ConnectionChecks {
  readonly jobs = new Jobs<StepResult[]>();

  constructor(
    private readonly deployments: Pick<Deployments, 'connect'>,
    private readonly keychain: Keychain,
  ) {}

  async run(deploymentId: string, runId: string): Promise<StepResult[]> {
    for (const { key } of this.jobs.list()) if (key !== runId) void this.jobs.stop(key);
    const connection = await this.deployments.connect(deploymentId);
    let results: StepResult[] = [];
    const problem = await this.jobs.run(runId, results, async ({ signal, report }) => {
      for await (const result of checkConnection(connection, this.keychain)) {
        if (signal.aborted) return;
        report((results = [...results, result]));
      }
    });
    if (problem) throw new ProblemError(problem);
    return results;
  }
}
