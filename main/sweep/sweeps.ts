import type { SweepProgress } from '#contract/sweep';
import type { Connection } from '../deployment/connection';
import type { Deployments } from '../deployment/deployments';
import type { Documents } from '../documents/documents';
import { Jobs } from '../runtime/jobs';
import { logFailure } from '../runtime/log';
import type { Library } from '../sessions/library';
import { Sweep, type Shared } from './sweep';

interface Parts extends Omit<Shared, 'jobs'> {
  deployments: Pick<Deployments, 'settings' | 'connect' | 'removed'>;
  documents: Pick<Documents, 'ofDeployment' | 'ofConnection'>;
  library: Pick<Library, 'eraseDue'>;
}

/** Hands out each deployment's sweep. */
export class Sweeps {
  /** By the id of their deployment. */
  readonly jobs = new Jobs<SweepProgress>();
  private readonly shared: Shared;

  constructor(private readonly parts: Parts) {
    this.shared = { ...parts, jobs: this.jobs };
    parts.deployments.removed.add((id) => {
      this.forget(id).catch((error: unknown) => logFailure('erasing a sweep', error));
    });
  }

  /** It connects only when it has to read. */
  async ofDeployment(id: string): Promise<Sweep> {
    const { deployments, documents } = this.parts;
    const [deployment, base] = [await deployments.settings(id), await documents.ofDeployment(id)];
    return new Sweep(deployment, () => deployments.connect(id), base, this.shared);
  }

  ofConnection(connection: Connection): Sweep {
    const base = this.parts.documents.ofConnection(connection);
    return new Sweep(connection.deployment, () => Promise.resolve(connection), base, this.shared);
  }

  private async forget(deploymentId: string): Promise<void> {
    await this.jobs.stop(deploymentId);
    await this.parts.store.sweep.forget(deploymentId);
    await this.parts.library.eraseDue();
  }
}
