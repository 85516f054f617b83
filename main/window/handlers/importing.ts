import type { Remote } from 'comlink';
import type { Handlers } from '#contract/channels/channel';
import type { importCalls } from '#contract/channels/importing';
import type { ImportResult } from '#contract/importing';
import { inLocale } from '#contract/locale';
import { definePhrases, type Words } from '#contract/phrase';
import { word } from '#contract/word';
import { defaultNames } from '../../importing/default-names';
import type { ImportApi } from '../../importing/import-worker';
import createImportWorker from '../../importing/import-worker?nodeWorker';
import type { Imported } from '../../importing/read-import';
import { saveImport } from '../../importing/save-import';
import { onDemandWorker } from '../../runtime/on-demand-worker';
import { chooseFiles } from '../file-dialogs';
import type { HandlerContext } from './context';

const dialogs = definePhrases('importDialog', {
  files: 'HAR files, streams, cURL commands and bundles',
  title: 'Import',
});

const fileKinds = [
  {
    name: dialogs.files,
    extensions: ['har', 'json', 'sse', 'txt', 'log', 'sh', 'cmd', 'bat'],
  },
];

export function importHandlers(context: HandlerContext): Handlers<typeof importCalls> {
  const { core, window, emit } = context;
  const inWorker = onDemandWorker<ImportApi>(createImportWorker);

  const worded = (name: Words) => inLocale(context.preferences.locale(), () => word(name));

  async function bringIn(read: (api: Remote<ImportApi>) => Promise<Imported>) {
    const defaultDeploymentName = await worded(defaultNames.deployment);
    return saveImport(inWorker(read), {
      store: core.store.sessions,
      deployments: core.deployments.list(),
      defaultDeploymentName,
      onSaved: () => emit('sessions.changed', undefined),
    });
  }

  const importPath = (path: string) => bringIn((api) => api.importFile(path));

  return {
    'import.choose': async () => {
      const paths = await chooseFiles(window, dialogs.title, fileKinds, { several: true });
      if (paths.length > 0) emit('import.started', undefined);
      const results: ImportResult[] = [];
      for (const path of paths) results.push(await importPath(path));
      return results;
    },
    'import.path': importPath,
    'import.bytes': ({ name, bytes }) =>
      bringIn(async (api) => api.importBytes(bytes, name ?? (await worded(defaultNames.title)))),
  };
}
