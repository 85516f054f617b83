import { app, shell } from 'electron';
import type { Handlers } from '#contract/channels/channel';
import type { documentCalls } from '#contract/channels/documents';
import { passagesShown } from '#contract/documents';
import { definePhrases } from '#contract/phrase';
import { openDocument, overviewOf } from '../../documents/browsing';
import { saveOriginal } from '../../documents/save-original';
import { chooseFolder } from '../file-dialogs';
import { announceJobs } from './announce-jobs';
import type { HandlerContext } from './context';

const dialogs = definePhrases('folderDialog', { title: 'Choose a folder of documents' });

/** The whole list crosses to the window after each change. */
const changeEveryMs = 1500;

export function documentHandlers({
  core: { documents },
  window,
  emit,
  signal,
}: HandlerContext): Handlers<typeof documentCalls> {
  const baseOf = (deploymentId: string) => documents.ofDeployment(deploymentId);
  const tellNow = announceJobs(documents.updates, {
    progressed: () => emit('documents.progressed', undefined),
    changed: () => emit('documents.changed', undefined),
    changeEveryMs,
    signal,
  });

  return {
    'documents.overview': async (id) => overviewOf(await baseOf(id)),
    'documents.status': async (id) => documents.updates.status((await baseOf(id)).key),
    'documents.update': async (id) => void (await baseOf(id)).startUpdate(),
    'documents.stop': async (id) => {
      await (await baseOf(id)).stopUpdate();
    },
    'documents.clear': async (id) => documents.clear(await baseOf(id)).finally(tellNow),
    'documents.chooseFolder': async (id) => {
      const path = await chooseFolder(window, dialogs.title);
      if (path !== null) await documents.chooseFolder(id, path).finally(tellNow);
      return path !== null;
    },
    'documents.leaveFolder': (id) => documents.chooseFolder(id, null).finally(tellNow),
    'documents.search': async ({ deploymentId, text }) =>
      (await baseOf(deploymentId)).search(text, { limit: passagesShown }),
    'documents.open': async ({ deploymentId, citation, ...options }) =>
      openDocument(await baseOf(deploymentId), citation, options),
    'documents.excerpt': async ({ deploymentId, id, from }) =>
      (await baseOf(deploymentId)).excerpt(id, from, passagesShown),
    'documents.ingestionLog': async ({ deploymentId, id }) =>
      (await baseOf(deploymentId)).ingestionLog(id),
    'documents.openOriginal': async ({ deploymentId, id }) => {
      const { path, viewable } = await saveOriginal(
        await baseOf(deploymentId),
        id,
        app.getPath('downloads'),
      );
      // On Linux the promise settles only when the viewer exits.
      if (viewable) void shell.openPath(path);
      return { path, opened: viewable };
    },
  };
}
