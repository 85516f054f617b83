import { app, dialog, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import { problemOf } from '#contract/problem';
import { createCore, type Core } from '../core';
import { prepareNetwork } from '../deployment/network';
import { claimDataFolder } from '../runtime/data-folder';
import { log, logFailure, logToFile } from '../runtime/log';
import { allHandlers } from './handlers/index';
import { answerCalls, emitTo } from './ipc';
import { bringToFront, openMainWindow } from './main-window';
import { installMenus } from './menus';
import { registerPageScheme, servePage } from './page';
import { WindowPreferences } from './window-preferences';

/** The desktop front end. Call it before the app is ready. */
export function runWindow(): void {
  try {
    const dataFolder = claimDataFolder('window');
    if (!app.requestSingleInstanceLock()) {
      app.exit();
      return;
    }
    logToFile(dataFolder);
    log.info(`started ${app.getVersion()} on Electron ${process.versions.electron}`);
    process.on('unhandledRejection', (error) => logFailure('in the background', error));
    registerPageScheme();
    prepareNetwork();
    app
      .whenReady()
      .then(() => openConsole(createCore(dataFolder)))
      .catch(giveUp);
  } catch (error) {
    giveUp(error);
  }
}

function openConsole(core: Core): void {
  const builtFolder = join(app.getAppPath(), 'out');
  const preferences = new WindowPreferences(core.preferences);
  servePage(join(builtFolder, 'renderer'));
  const window = openMainWindow(builtFolder, preferences.current.window);
  const emit = emitTo(window);
  const closing = new AbortController();

  answerCalls(window, allHandlers({ core, window, emit, preferences, signal: closing.signal }));
  installMenus(window, (command) => emit('app.command', command));
  app.on('second-instance', () => bringToFront(window));
  rememberPosition(window, preferences);

  app.once('will-quit', (quit) => {
    quit.preventDefault();
    closing.abort();
    void core.close().finally(() => app.exit());
  });
}

function rememberPosition(window: BrowserWindow, preferences: WindowPreferences): void {
  window.on('close', () => {
    preferences.change({
      window: { ...window.getNormalBounds(), maximized: window.isMaximized() },
    });
  });
}

function giveUp(error: unknown): void {
  const { message, nextStep } = problemOf(error);
  logFailure('starting', error);
  dialog.showErrorBox('GENIE Console cannot start', `${message}\n\n${nextStep}`);
  app.exit(1);
}
