import { clipboard } from 'electron';
import type { Handlers } from '#contract/channels/channel';
import type { escalationCalls } from '#contract/channels/escalation';
import { markedWordsOf } from '#contract/escalation';
import { utcMinute } from '#contract/format';
import { definePhrases } from '#contract/phrase';
import { Escalations } from '../../escalation/escalations';
import { gatherTraces } from '../../escalation/gather-traces';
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
  const escalations = new Escalations(core);

  return {
    'escalation.gatherTraces': async (sessionIds) =>
      gatherTraces(await escalations.sessions(sessionIds), (id) =>
        lookUpTrace({ ...core, maskCredentials }, id),
      ),
    'escalation.markedWords': async (sessionIds) =>
      markedWordsOf(
        await Promise.all(sessionIds.map((id) => core.store.sessions.sessionHeader(id))),
      ),
    'escalation.preview': ({ language, ...wish }) =>
      escalations.preview(wish, preferences.locale(language)),
    'escalation.copySummary': ({ language, ...wish }) =>
      escalations.copySummary(wish, preferences.locale(language), (text) =>
        clipboard.writeText(text),
      ),
    'escalation.save': ({ language, ...wish }) => {
      const { output } = wish;
      // A name made of the title would carry what redaction takes out of it.
      const name = `GENIE ${output} ${utcMinute(Date.now())}`;
      return escalations.save(wish, preferences.locale(output === 'report' ? language : 'en'), () =>
        choosePlaceToSave(window, name, fileTypes[output]),
      );
    },
  };
}
