import type { Handlers } from '#contract/channels/channel';
import type { escalationCalls } from '#contract/channels/escalation';
import { markedWordsOf } from '#contract/escalation';
import { refuse } from '#contract/problem';
import { finishedSession } from '../../escalation/finished-session';
import { gatherTraces } from '../../escalation/gather-traces';
import { inEscalationWorker } from '../../escalation/in-worker';
import { maskCredentials } from '../../telemetry/mask-in-worker';
import { lookUpTrace } from '../../telemetry/turn-trace';
import { choosePlaceToSave } from '../file-dialogs';
import type { HandlerContext } from './context';

const fileTypes = {
  report: { name: 'Web page', extension: 'html' },
  bundle: { name: 'GENIE Console bundle', extension: 'json' },
};

export function escalationHandlers({
  core,
  window,
}: HandlerContext): Handlers<typeof escalationCalls> {
  const sessionsOf = (ids: string[]) =>
    Promise.all(
      [...new Set(ids)].map(
        async (id) =>
          (await finishedSession(core.store.sessions, id)) ??
          refuse('session-missing', 'That session is not in the library.', 'Pick another.'),
      ),
    );

  return {
    'escalation.gatherTraces': async (sessionIds) =>
      gatherTraces(await sessionsOf(sessionIds), (id) =>
        lookUpTrace({ ...core, maskCredentials }, id),
      ),
    'escalation.markedWords': async (sessionIds) =>
      markedWordsOf(
        await Promise.all(sessionIds.map((id) => core.store.sessions.sessionHeader(id))),
      ),
    'escalation.preview': async ({ sessionIds, ...redaction }) => {
      const sessions = await sessionsOf(sessionIds);
      return inEscalationWorker((api) => api.previewEscalation(sessions, redaction));
    },
    'escalation.save': async ({ sessionIds, output, ...redaction }) => {
      const sessions = await sessionsOf(sessionIds);
      // A name made of the title would carry what redaction takes out of it.
      const name = `GENIE ${output} ${new Date().toISOString().slice(0, 16).replace('T', ' ')}`;
      const path = await choosePlaceToSave(window, name, fileTypes[output]);
      if (path) {
        await inEscalationWorker((api) =>
          api.saveEscalation(sessions, redaction, { output, path }),
        );
      }
      return path;
    },
  };
}
