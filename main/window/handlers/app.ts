import { app, clipboard, shell } from 'electron';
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
  'app.start': () => {
    void core.store.openingProblem().then((problem) => {
      for (const each of [problem, preferences.problem]) if (each) emit('app.problem', each);
    });
    return {
      preferences: preferences.current,
      version: app.getVersion(),
      dataFolder: core.dataFolder,
      policy: core.policy,
    };
  },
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
