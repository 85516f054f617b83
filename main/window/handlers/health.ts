import { powerMonitor } from 'electron';
import { throttle } from 'es-toolkit';
import { randomUUID } from 'node:crypto';
import type { Handlers } from '#contract/channels/channel';
import type { healthCalls } from '#contract/channels/health';
import { definePhrases } from '#contract/phrase';
import { productIds } from '#contract/product';
import { readTextFile } from '../../runtime/read-text-file';
import { readSettings, writeSettings } from '../../health/settings-file';
import { Watch } from '../../health/watch';
import { servicesOf } from '../../products/products';
import { logFailure } from '../../runtime/log';
import { saveFile } from '../../runtime/save-file';
import { chooseFiles, choosePlaceToSave } from '../file-dialogs';
import type { HandlerContext } from './context';

const dialogs = definePhrases('settingsDialog', {
  files: 'Deployment settings',
  title: 'Import settings',
});

const fileType = dialogs.files;

const reportEveryMs = 100;

function keepWatch({ core, emit, signal }: HandlerContext): Watch {
  const { health, deployments, turns } = core;
  const watch = new Watch(health, deployments);
  const report = throttle(
    () => {
      if (watch.monitor) emit('health.report', watch.monitor.report());
    },
    reportEveryMs,
    { signal },
  );
  const restart = () => watch.restart();
  const catchUp = () =>
    void watch.catchUp().catch((error: unknown) => logFailure('watching health', error));

  health.changed.add(() => report(), signal);
  health.saved.add(() => emit('health.savedWithTurn', undefined), signal);
  turns.started.add(({ turns: [turn] }) => watch.use(turn?.deploymentId ?? ''), signal);
  deployments.onChange(catchUp, signal);
  for (const left of [deployments.moved, deployments.removed])
    left.add((id) => health.forgetHistory(id), signal);
  powerMonitor.on('resume', restart);
  signal.addEventListener('abort', () => {
    powerMonitor.off('resume', restart);
    watch.follow(null);
  });
  return watch;
}

export function healthHandlers(context: HandlerContext): Handlers<typeof healthCalls> {
  const { core, window } = context;
  const { deployments, health, store } = core;
  const watch = keepWatch(context);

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
      deployments.changeMonitoring(deploymentId, () => ({ testQuestion: text })),
    'health.setService': ({ deploymentId, name, settings }) =>
      deployments.changeMonitoring(deploymentId, ({ services: { [name]: before, ...others } }) => ({
        services: settings ? { ...others, [name]: settings } : others,
      })),
    'health.ofTurn': async (turnId) => (await store.sessions.attachments(turnId)).health ?? null,

    'health.serviceLabels': () =>
      productIds
        .flatMap((product) => servicesOf({ product }))
        .map(({ name, label }) => [name, label]),

    'health.exportSettings': async (id) => {
      const deployment = await deployments.settings(id);
      const text = writeSettings(deployment);
      const filter = { name: fileType, extension: 'json' };
      const path = await choosePlaceToSave(window, `${deployment.name} settings`, filter);
      if (path === null) return null;
      saveFile(path, text);
      return path;
    },
    'health.readSettings': async () => {
      const filters = [{ name: fileType, extensions: ['json'] }];
      const [path] = await chooseFiles(window, dialogs.title, filters);
      return path === undefined ? null : readSettings(await readTextFile(path));
    },
    'health.importSettings': async (deployment) => {
      const id = randomUUID();
      await deployments.save({ ...deployment, id });
      return id;
    },
  };
}
