import { BrowserWindow, nativeTheme, screen, type Rectangle } from 'electron';
import { join } from 'node:path';
import { english } from '#contract/locale';
import { log } from '../runtime/log';
import { pageUrl } from './page';
import type { WindowPreferences } from './window-preferences';

const reloadAtMostEveryMs = 2000;

export function openMainWindow(builtFolder: string, preferences: WindowPreferences): BrowserWindow {
  const saved = preferences.current.window;
  const window = new BrowserWindow({
    ...(saved && isOnScreen(saved) ? saved : { width: 1440, height: 900 }),
    minWidth: 720,
    minHeight: 480,
    title: 'GENIE Console',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15181e' : '#ffffff',
    webPreferences: {
      preload: join(builtFolder, 'preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      webgl: false,
      // The page's code is then compiled once, and not bit by bit at every start.
      v8CacheOptions: 'bypassHeatCheckAndEagerCompile',
    },
  });
  if (saved?.maximized) window.maximize();
  window.on('close', () => {
    preferences.change({
      window: { ...window.getNormalBounds(), maximized: window.isMaximized() },
    });
  });

  const { webContents } = window;
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  webContents.on('will-frame-navigate', (navigation) => {
    const isReload = navigation.isMainFrame && navigation.url.split(/[?#]/)[0] === pageUrl;
    if (!isReload) navigation.preventDefault();
  });

  let lastReload = -Infinity;
  webContents.on('render-process-gone', (_event, { reason }) => {
    log.error(`the page ended: ${reason}`);
    setTimeout(
      () => {
        lastReload = performance.now();
        if (!window.isDestroyed()) webContents.reload();
      },
      Math.max(0, lastReload + reloadAtMostEveryMs - performance.now()),
    );
  });

  loadPage(window, preferences.locale());
  return window;
}

/** The page reads its locale from its address, and so need not wait for main to start. */
export function loadPage(window: BrowserWindow, locale: string): void {
  const address = new URL(window.webContents.getURL() || pageUrl);
  address.search = locale === english ? '' : `locale=${locale}`;
  void window.loadURL(address.href);
}

export const pageLocale = (window: BrowserWindow) =>
  URL.parse(window.webContents.getURL())?.searchParams.get('locale') ?? english;

export function bringToFront(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

/** False for a window that was left on a display which is no longer attached. */
function isOnScreen(bounds: Rectangle): boolean {
  const area = screen.getDisplayMatching(bounds).workArea;
  return (
    bounds.x < area.x + area.width &&
    bounds.x + bounds.width > area.x &&
    bounds.y < area.y + area.height &&
    bounds.y + bounds.height > area.y
  );
}
