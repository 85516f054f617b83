import { app, type BrowserWindow } from 'electron';
import { createCore } from '../core';
import { openFolder } from '../protection/open-folder';
import { systemPolicyPath } from '../protection/policy';
import { answerWith } from './answer-call';
import { allHandlers } from './handlers/index';
import { emitTo, type Answer } from './ipc';
import { installMenus } from './menus';
import type { WindowPreferences } from './window-preferences';

/** Starts the core for as long as the app runs, and gives what answers the window's calls. */
export async function connectWindow(
  window: BrowserWindow,
  dataFolder: string,
  preferences: WindowPreferences,
): Promise<Answer> {
  const core = createCore(await openFolder(dataFolder, systemPolicyPath()));
  const emit = emitTo(window);
  const closing = new AbortController();
  const handlers = allHandlers({ core, window, emit, preferences, signal: closing.signal });
  void installMenus(window, preferences.locale(), (command) => emit('app.command', command));

  app.once('will-quit', (quit) => {
    quit.preventDefault();
    closing.abort();
    void core.close().finally(() => app.exit());
  });
  return answerWith(handlers);
}
