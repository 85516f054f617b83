import type { Remote } from 'comlink';
import type { Handlers } from '#contract/channels/channel';
import type { exchangeCalls } from '#contract/channels/importing';
import type { ImportedSession, ImportResult } from '#contract/importing';
import { problemOf } from '#contract/problem';
import type { ImportApi } from '../../importing/import-worker';
import createImportWorker from '../../importing/import-worker?nodeWorker';
import type { Imported } from '../../importing/read-import';
import { onDemandWorker } from '../../runtime/on-demand-worker';
import type { StoredTurn } from '../../sessions/store/turn-rows';
import { chooseFiles } from '../file-dialogs';
import type { HandlerContext } from './context';

const fileKinds = [
  {
    name: 'HAR files, streams, cURL commands and bundles',
    extensions: ['har', 'json', 'sse', 'txt', 'log', 'sh', 'cmd', 'bat'],
  },
];

export function exchangeHandlers(context: HandlerContext): Handlers<typeof exchangeCalls> {
  const { core, window, emit } = context;
  const inWorker = onDemandWorker<ImportApi>(createImportWorker);

  /** A turn that was sent to a deployment known here belongs to it, so its sources can be opened. */
  function atItsDeployment(turn: StoredTurn): StoredTurn {
    const url = turn.recording.request?.url ?? '';
    const own = core.deployments
      .list()
      .find(
        ({ address }) =>
          address && ['api', 'v1'].some((root) => url.startsWith(`${address}/${root}/`)),
      );
    return own ? { ...turn, deploymentId: own.id, deploymentName: own.name } : turn;
  }

  async function bringIn(
    read: (api: Remote<ImportApi>) => Promise<Imported>,
  ): Promise<ImportResult> {
    const sessions: ImportedSession[] = [];
    try {
      const imported = await inWorker(read);
      if (imported.kind === 'command') return imported;
      for (const { session, importKey } of imported.sessions) {
        const turns = session.turns.map(atItsDeployment);
        const saved = await core.store.sessions.addSession({ ...session, turns }, importKey);
        sessions.push({ ...saved, turnCount: turns.length, rerunOf: session.rerunOf });
      }
      return { kind: 'sessions', sessions };
    } catch (error) {
      return { kind: 'refused', problem: problemOf(error) };
    } finally {
      if (sessions.length > 0) emit('sessions.changed', undefined);
    }
  }

  const importPath = (path: string) => bringIn((api) => api.importFile(path));

  return {
    'import.choose': async () => {
      const paths = await chooseFiles(window, 'Import', fileKinds, { several: true });
      if (paths.length > 0) emit('import.started', undefined);
      const results: ImportResult[] = [];
      for (const path of paths) results.push(await importPath(path));
      return results;
    },
    'import.path': importPath,
    'import.bytes': ({ name, bytes }) =>
      bringIn((api) => api.importBytes(bytes, name ?? 'Pasted text')),
  };
}
