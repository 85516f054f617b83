import { app, dialog, Menu } from 'electron';
import { once } from 'es-toolkit';
import { join } from 'node:path';
import { problemOf } from '#contract/problem';
import { word } from '#contract/word';
import { prepareNetwork } from '../deployment/prepare-network';
import { claimDataFolder } from '../runtime/data-folder';
import { log, logFailure, logToFile } from '../runtime/log';
import { receiveCalls } from './ipc';
import { bringToFront, openMainWindow } from './main-window';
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
    const preferences = new WindowPreferences(dataFolder);
    // Chromium lays out and words date fields in this locale, and reads it only as it starts.
    app.commandLine.appendSwitch('lang', preferences.locale());
    // Electron would otherwise build a menu of its own first.
    Menu.setApplicationMenu(null);
    app
      .whenReady()
      .then(() => openConsole(dataFolder, preferences))
      .catch(giveUp);
  } catch (error) {
    giveUp(error);
  }
}

function openConsole(dataFolder: string, preferences: WindowPreferences): void {
  const builtFolder = join(app.getAppPath(), 'out');
  preferences.applyTheme();
  servePage(join(builtFolder, 'renderer'));
  const window = openMainWindow(builtFolder, preferences);
  app.on('second-instance', () => bringToFront(window));

  // It waits for the page's first call, since until then main is needed to serve the page's files.
  const served = once(() =>
    import('./serve-window')
      .then(({ serveWindow }) => serveWindow(window, dataFolder, preferences, giveUp))
      .catch(giveUp),
  );
  receiveCalls(window, async (name, payload) => (await served())(name, payload));
}

function giveUp(error: unknown): never {
  const { message, nextStep } = problemOf(error);
  logFailure('starting', error);
  dialog.showErrorBox('GENIE Console cannot start', `${word(message)}\n\n${word(nextStep)}`);
  app.exit(1);
  throw error;
}
