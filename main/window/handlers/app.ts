import { clipboard, shell } from 'electron';
import { compact } from 'es-toolkit';
import type { appCalls } from '#contract/channels/app';
import type { Handlers } from '#contract/channels/channel';
import { rules } from '../../analysis/diagnose';
import { supportRules } from '../../analysis/support/support-findings';
import { diagnostics } from '../diagnostics';
import { loadPage } from '../main-window';
import { chooseFromMenu, installMenus } from '../menus';
import type { HandlerContext } from './context';

export const appHandlers = ({
  core,
  window,
  emit,
  preferences,
}: HandlerContext): Handlers<typeof appCalls> => ({
  'app.openingProblems': async () =>
    compact([
      await core.store.openingProblem(),
      preferences.problem,
      core.deployments.fileProblem(),
    ]),
  'app.setPreferences': async (change) => {
    const before = preferences.locale();
    const problem = preferences.change(change);
    if (problem) emit('app.problem', problem);
    const locale = preferences.locale();
    if (locale === before) return;
    await installMenus(window, locale, (command) => emit('app.command', command));
    loadPage(window, locale);
  },
  'app.copy': (text) => clipboard.writeText(text),
  'app.findingNames': () =>
    Object.fromEntries([...rules, ...supportRules].map(({ code, label }) => [code, label])),
  'app.copyDiagnostics': async () => clipboard.writeText(await diagnostics(core)),
  'app.openLink': (url) => shell.openExternal(new URL(url).href),
  'app.contextMenu': (labels) => chooseFromMenu(window, labels),
});
