import { join, resolve } from 'node:path';
import { z } from 'zod';
import { isDemo } from '#contract/demo';
import type { Deployment } from '#contract/deployment';
import type { IndexProgress } from '#contract/documents';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { Connection } from '../deployment/connection';
import type { Deployments } from '../deployment/deployments';
import { Pacer } from '../pacing/pacer';
import type { PacingStore } from '../pacing/store/pacing-tables';
import { capabilitiesOf } from '../products/products';
import { Jobs } from '../runtime/jobs';
import { JsonFile } from '../runtime/json-file';
import { logFailure } from '../runtime/log';
import { sweep } from './indexing';
import { KnowledgeBase, type Shared, type Workers } from './knowledge-base';
import { deploymentShelf } from './shelves/deployment-shelf';
import { folderShelf } from './shelves/folder-shelf';
import type { OpenShelf } from './shelves/shelf';

const says = definePhrases('documents', {
  noRoute: 'This deployment has no route that lists its documents.',
  useFolder: 'Choose a folder of its documents on the Documents screen, or add --documents FOLDER.',
});

const foldersSchema = z.object({ folders: z.record(z.string(), z.string()).default({}) });

interface Parts {
  dataFolder: string;
  workers: Workers;
  deployments: Pick<Deployments, 'settings' | 'connect' | 'removed'>;
  pacing: PacingStore;
}

/** Every key of a deployment's begins with this, so that they can be removed together. */
const keyStart = (deploymentId: string) => `${JSON.stringify(deploymentId)} `;

/** Hands out knowledge bases, which share one index and its workers. */
export class Documents {
  /** By the key of their knowledge base. */
  readonly updates = new Jobs<IndexProgress>();
  private readonly closing = new AbortController();
  private readonly shared: Shared;
  private readonly chosenFolders;

  constructor(private readonly parts: Parts) {
    const { updates, closing } = this;
    this.shared = { ...parts.workers, updates, citedReads: new Set(), closing: closing.signal };
    const path = join(parts.dataFolder, 'document-folders.json');
    this.chosenFolders = new JsonFile(path, 1, foldersSchema);
    parts.deployments.removed.add((id) => {
      this.forget(id).catch((error: unknown) => logFailure('erasing an index', error));
    });
  }

  /** The folder that was chosen for a saved deployment, or else its own. It connects on demand. */
  async ofDeployment(id: string): Promise<KnowledgeBase> {
    const { deployments } = this.parts;
    return this.baseOf(await deployments.settings(id), () => deployments.connect(id));
  }

  /** The same, for a command's target. */
  ofConnection(connection: Connection): KnowledgeBase {
    return this.baseOf(connection.deployment, () => Promise.resolve(connection));
  }

  inFolder(path: string, deploymentId = ''): KnowledgeBase {
    const folder = resolve(path);
    const open: OpenShelf = (signal) => Promise.resolve(folderShelf(folder, signal));
    return new KnowledgeBase(
      keyStart(deploymentId) + JSON.stringify(folder),
      folder,
      open,
      this.shared,
    );
  }

  /** Null goes back to the deployment's own documents. */
  async chooseFolder(deploymentId: string, path: string | null): Promise<void> {
    const before = this.chosenFolders.read().folders[deploymentId];
    if (before === (path ?? undefined)) return;
    this.chosenFolders.update(({ folders: { [deploymentId]: replaced, ...others } }) => ({
      folders: path === null ? others : { ...others, [deploymentId]: path },
    }));
    if (before !== undefined) await this.clear(this.inFolder(before, deploymentId));
  }

  clear({ key }: KnowledgeBase): Promise<void> {
    return this.erase(key);
  }

  private async forget(deploymentId: string): Promise<void> {
    await this.chooseFolder(deploymentId, null);
    await this.erase(keyStart(deploymentId));
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.updates.stopAll();
  }

  private async erase(prefix: string): Promise<void> {
    const { inIndex } = this.shared;
    const running = this.updates.list().filter(({ key }) => key.startsWith(prefix));
    await Promise.all(running.map(({ key }) => this.updates.stop(key)));
    await inIndex((index) => index.clear(prefix));
    await sweep(inIndex);
    await inIndex(async (index) => {
      while (await index.compact());
    });
  }

  private baseOf(deployment: Deployment, connect: () => Promise<Connection>): KnowledgeBase {
    const { id, address } = deployment;
    const folder = this.chosenFolders.read().folders[id];
    if (folder !== undefined) return this.inFolder(folder, id);
    const open: OpenShelf = async (signal, onWait) => {
      if (!capabilitiesOf(deployment).documents)
        refuse('no-documents', says.noRoute, says.useFolder);
      const connection = await connect();
      const pacer = new Pacer({ store: this.parts.pacing, connection, signal, onWait });
      return deploymentShelf(deployment, pacer);
    };
    // A demo has another port each time, and the same documents.
    const key = keyStart(id) + JSON.stringify(isDemo(id) ? 'demo' : address);
    return new KnowledgeBase(key, null, open, this.shared);
  }
}
