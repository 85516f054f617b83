import type { Handlers } from '#contract/channels/channel';
import type { sweepCalls } from '#contract/channels/sweep';
import { definePhrases } from '#contract/phrase';
import { describePeriod } from '#contract/sweep-wording';
import { word } from '#contract/word';
import { choosePlaceToSave } from '../file-dialogs';
import { announceJobs } from './announce-jobs';
import type { HandlerContext } from './context';

/** After each change, all the answers of the period are counted again. */
const changeEveryMs = 3000;

const fileKinds = definePhrases('sweepDialog', { html: 'Web page', csv: 'CSV' });

export function sweepHandlers({
  core: { sweeps, store },
  window,
  emit,
  preferences,
  signal,
}: HandlerContext): Handlers<typeof sweepCalls> {
  const sweepOf = (deploymentId: string) => sweeps.ofDeployment(deploymentId);
  const tellNow = announceJobs(sweeps.jobs, {
    progressed: () => emit('sweep.progressed', undefined),
    changed: () => emit('sweep.changed', undefined),
    changeEveryMs,
    signal,
  });

  return {
    'sweep.start': async ({ deploymentId, period, ...wishes }) => {
      const sweep = await sweepOf(deploymentId);
      await sweep.stop();
      void sweep.read(period, wishes);
    },
    'sweep.stop': async (id) => {
      await sweeps.jobs.stop(id);
    },
    'sweep.status': (id) => sweeps.jobs.status(id),
    'sweep.summary': async (id) => (await sweepOf(id)).latest(),
    'sweep.topics': async ({ deploymentId, period }) => {
      const sweep = await sweepOf(deploymentId);
      return sweep.withCoverage(await sweep.topics(period));
    },
    'sweep.select': async ({ deploymentId, selection }) =>
      (await sweepOf(deploymentId)).select(selection),
    'sweep.answers': (keys) => store.sweep.listings(keys),
    'sweep.markStaff': async ({ deploymentId, userId, isStaff }) =>
      (await sweepOf(deploymentId)).markStaff(userId, isStaff).finally(tellNow),
    'sweep.reach': async ({ deploymentId, documents, value }) =>
      (await sweepOf(deploymentId)).reach(documents, value),
    'sweep.save': async ({ deploymentId, period, format, language }) => {
      const sweep = await sweepOf(deploymentId);
      const name = `${sweep.deployment.name} ${word(describePeriod(period))}`;
      const path = await choosePlaceToSave(window, name, {
        name: fileKinds[format],
        extension: format,
      });
      if (path === null) return null;
      const summary = await sweep.summary(period);
      if (format === 'csv') await sweep.saveCsv(path, summary);
      else {
        const topics = await sweep.withCoverage(await sweep.topics(period));
        await sweep.saveReport(path, summary, topics, preferences.locale(language));
      }
      return path;
    },
    'sweep.makeSuite': async ({ deploymentId, name, selection, most }) =>
      (await sweepOf(deploymentId)).makeSuite(name, selection, most, signal),
  };
}
