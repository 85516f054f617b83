import { app, type BrowserWindow } from 'electron';
import { coreCalls } from '#contract/channels/index';
import { createCore } from '../core';
import type { OpenFolder } from '../protection/open-folder';
import { answerWith } from './answer-call';
import { allHandlers } from './handlers/index';
import { emitTo, type Answer } from './ipc';
import type { WindowPreferences } from './window-preferences';

/** Starts the core for as long as the app runs, and gives what answers the window's calls. */
export function connectWindow(
  window: BrowserWindow,
  folder: OpenFolder,
  preferences: WindowPreferences,
): Answer {
  const core = createCore(folder);
  const emit = emitTo(window);
  const closing = new AbortController();
  const handlers = allHandlers({ core, window, emit, preferences, signal: closing.signal });

  app.once('will-quit', (quit) => {
    quit.preventDefault();
    closing.abort();
    void core.close().finally(() => app.exit());
  });
  return answerWith(coreCalls, handlers);
}
