import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import type { Handlers } from '#contract/channels/channel';
import type { healthCalls } from '#contract/channels/health';
import { isDemo } from '#contract/demo';
import { problemOf, refuse } from '#contract/problem';
import { readTextFile } from '../../exchange/read-text-file';
import { readSettings, writeSettings } from '../../health/settings-file';
import { chooseFiles, choosePlaceToSave } from '../file-dialogs';
import type { HandlerContext } from './context';

const fileType = 'Deployment settings';

export function healthHandlers({ core, window }: HandlerContext): Handlers<typeof healthCalls> {
  const { deployments } = core;

  return {
    'health.exportSettings': async (id) => {
      if (isDemo(id)) {
        refuse('built-in', 'A demo has no settings to pass on.', 'Every console has the demos.');
      }
      const deployment = await deployments.settings(id);
      const filter = { name: fileType, extension: 'json' };
      const path = await choosePlaceToSave(window, `${deployment.name} settings`, filter);
      if (path === null) return null;
      await writeFile(path, writeSettings(deployment)).catch((error: unknown) =>
        refuse('file-not-saved', `${problemOf(error).message}.`, 'Choose another place.'),
      );
      return path;
    },
    'health.readSettings': async () => {
      const filters = [{ name: fileType, extensions: ['json'] }];
      const [path] = await chooseFiles(window, 'Import settings', filters);
      return path === undefined ? null : readSettings(await readTextFile(path));
    },
    'health.importSettings': async (deployment) => {
      const id = randomUUID();
      await deployments.save({ ...deployment, id });
      return id;
    },
  };
}
