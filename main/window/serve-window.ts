import { app, type BrowserWindow } from 'electron';
import { once } from 'es-toolkit';
import { startCalls } from '#contract/channels/start';
import { sessionsInPage } from '#contract/session';
import { deploymentsFile, entriesOf, knownDeployments } from '../deployment/deployments-file';
import { capabilitiesOf } from '../products/products';
import { openFolder, type OpenFolder } from '../protection/open-folder';
import { systemPolicyPath } from '../protection/policy';
import { listing } from '../sessions/store/listing';
import { glanceAtStore } from '../storage/glance';
import { answerWith } from './answer-call';
import { emitTo, type Answer } from './ipc';
import { installMenus } from './menus';
import type { WindowPreferences } from './window-preferences';

function readFirstView({ dataFolder, access, policy }: OpenFolder) {
  const known = knownDeployments(deploymentsFile(dataFolder), policy.deployments);
  return {
    deployments: entriesOf(known, { capabilitiesOf }),
    sessions: glanceAtStore(dataFolder, access, (database) =>
      listing(database).listSessions({ limit: sessionsInPage }),
    ),
  };
}

/**
 * Answers the window's calls. The few that the page needs to draw itself take little code. The core
 * takes far more, and is loaded by the first call that needs it.
 */
export async function serveWindow(
  window: BrowserWindow,
  dataFolder: string,
  preferences: WindowPreferences,
  giveUp: (error: unknown) => never,
): Promise<Answer> {
  const opening = openFolder(dataFolder, systemPolicyPath());
  // The keychain takes its time to give the folder's key.
  void installMenus(window, preferences.locale(), (name) => emitTo(window)('app.command', name));
  const folder = await opening;
  const unshown = [readFirstView(folder)];
  const answerAtOnce = answerWith(startCalls, {
    'app.start': () => ({
      preferences: preferences.current,
      version: app.getVersion(),
      dataFolder,
      policy: folder.policy,
    }),
    'app.firstView': () => unshown.pop() ?? null,
  });
  const core = once(() =>
    import('./connect-window')
      .then(({ connectWindow }) => connectWindow(window, folder, preferences))
      .catch(giveUp),
  );
  return async (name, payload) => (name in startCalls ? answerAtOnce : await core())(name, payload);
}
