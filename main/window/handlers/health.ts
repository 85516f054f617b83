import { powerMonitor } from 'electron';
import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import type { Handlers } from '#contract/channels/channel';
import type { healthCalls } from '#contract/channels/health';
import { isDemo } from '#contract/demo';
import type { Monitoring } from '#contract/monitoring';
import { problemOf, refuse } from '#contract/problem';
import { word } from '#contract/word';
import { readTextFile } from '../../runtime/read-text-file';
import { readSettings, writeSettings } from '../../health/settings-file';
import { Watch } from '../../health/watch';
import { logFailure } from '../../runtime/log';
import { Throttle } from '../../runtime/throttle';
import { chooseFiles, choosePlaceToSave } from '../file-dialogs';
import type { HandlerContext } from './context';

const fileType = 'Deployment settings';

const reportEveryMs = 100;

function keepWatch({ core, emit, signal }: HandlerContext): Watch {
  const { health, deployments, turns } = core;
  const watch = new Watch(health, deployments);
  const reporter = new Throttle(reportEveryMs, () => {
    if (watch.monitor) emit('health.report', watch.monitor.report());
  });
  const restart = () => watch.restart();
  const catchUp = () =>
    void watch.catchUp().catch((error: unknown) => logFailure('watching health', error));

  health.changed.add(() => reporter.request(), signal);
  health.saved.add(() => emit('health.savedWithTurn', undefined), signal);
  turns.started.add(({ turns: [turn] }) => watch.use(turn?.deploymentId ?? ''), signal);
  deployments.onChange(catchUp, signal);
  powerMonitor.on('resume', restart);
  signal.addEventListener('abort', () => {
    powerMonitor.off('resume', restart);
    watch.follow(null);
    reporter.cancel();
  });
  return watch;
}

export function healthHandlers(context: HandlerContext): Handlers<typeof healthCalls> {
  const { core, window } = context;
  const { deployments, health, store } = core;
  const watch = keepWatch(context);

  async function changeMonitoring(id: string, change: (now: Monitoring) => Partial<Monitoring>) {
    const { monitoring, ...deployment } = await deployments.settings(id);
    await deployments.save({ ...deployment, monitoring: { ...monitoring, ...change(monitoring) } });
  }

  return {
    'health.watch': (id) => {
      watch.follow(id);
      return watch.monitor?.report() ?? null;
    },
    'health.check': (id) => watch.check(id),
    'health.history': ({ deploymentId, minutes }) =>
      store.health.healthHistory(deploymentId, minutes),
    'health.askTestQuestion': async (deploymentId) => {
      const connection = await deployments.connect(deploymentId);
      const { id, sessionId, verdict, timing } = await health.askTestQuestion(connection);
      return { id, sessionId, verdict, timing };
    },
    'health.setTestQuestion': ({ deploymentId, text }) =>
      changeMonitoring(deploymentId, () => ({ testQuestion: text })),
    'health.setService': ({ deploymentId, name, settings }) =>
      changeMonitoring(deploymentId, ({ services: { [name]: before, ...others } }) => ({
        services: settings ? { ...others, [name]: settings } : others,
      })),
    'health.ofTurn': async (turnId) => (await store.sessions.attachments(turnId)).health ?? null,

    'health.exportSettings': async (id) => {
      if (isDemo(id)) {
        refuse('built-in', 'A demo has no settings to pass on.', 'Every console has the demos.');
      }
      const deployment = await deployments.settings(id);
      const filter = { name: fileType, extension: 'json' };
      const path = await choosePlaceToSave(window, `${deployment.name} settings`, filter);
      if (path === null) return null;
      await writeFile(path, writeSettings(deployment)).catch((error: unknown) =>
        refuse('file-not-saved', `${word(problemOf(error).message)}.`, 'Choose another place.'),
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
