import { clipboard } from 'electron';
import type { Handlers } from '#contract/channels/channel';
import type { escalationCalls } from '#contract/channels/escalation';
import { markedWordsOf, type Escalation } from '#contract/escalation';
import { definePhrases } from '#contract/phrase';
import { finishedSession } from '../../escalation/finished-session';
import { gatherTraces } from '../../escalation/gather-traces';
import { inEscalationWorker } from '../../escalation/in-worker';
import { maskCredentials } from '../../telemetry/mask-in-worker';
import { lookUpTrace } from '../../telemetry/turn-trace';
import { choosePlaceToSave } from '../file-dialogs';
import type { HandlerContext } from './context';

const dialogs = definePhrases('escalationDialog', {
  report: 'Web page',
  bundle: 'GENIE Console bundle',
});

const fileTypes = {
  report: { name: dialogs.report, extension: 'html' },
  bundle: { name: dialogs.bundle, extension: 'json' },
};

export function escalationHandlers({
  core,
  window,
  preferences,
}: HandlerContext): Handlers<typeof escalationCalls> {
  const sessionsOf = (ids: string[]) =>
    Promise.all([...new Set(ids)].map((id) => finishedSession(core.store.sessions, id)));

  async function preview({ sessionIds, language, ...wished }: Escalation) {
    const choices = core.exports.underPolicy(wished);
    const sessions = await sessionsOf(sessionIds);
    return inEscalationWorker((api) =>
      api.previewIn(preferences.locale(language), sessions, choices),
    );
  }

  return {
    'escalation.gatherTraces': async (sessionIds) =>
      gatherTraces(await sessionsOf(sessionIds), (id) =>
        lookUpTrace({ ...core, maskCredentials }, id),
      ),
    'escalation.markedWords': async (sessionIds) =>
      markedWordsOf(
        await Promise.all(sessionIds.map((id) => core.store.sessions.sessionHeader(id))),
      ),
    'escalation.preview': preview,
    'escalation.copySummary': async (escalation) => {
      await clipboard.writeText((await preview(escalation)).summary);
      await core.exports.recordSessions(await sessionsOf(escalation.sessionIds));
      await core.cases.handOn(escalation);
    },
    'escalation.save': async ({ sessionIds, output, language, ...wished }) => {
      const choices = core.exports.underPolicy(wished);
      const sessions = await sessionsOf(sessionIds);
      // A name made of the title would carry what redaction takes out of it.
      const name = `GENIE ${output} ${new Date().toISOString().slice(0, 16).replace('T', ' ')}`;
      const path = await choosePlaceToSave(window, name, fileTypes[output]);
      if (path) {
        await inEscalationWorker((api) =>
          api.saveIn(preferences.locale(output === 'report' ? language : 'en'), sessions, choices, {
            output,
            path,
          }),
        );
        await core.exports.recordSessions(sessions);
        await core.cases.handOn({ sessionIds, ...choices });
      }
      return path;
    },
  };
}
