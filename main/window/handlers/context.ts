import type { BrowserWindow } from 'electron';
import type { Core } from '../../core';
import type { Emit } from '../ipc';
import type { WindowPreferences } from '../window-preferences';

export interface HandlerContext {
  core: Core;
  window: BrowserWindow;
  emit: Emit;
  preferences: WindowPreferences;
  /** Aborted as the app quits. */
  signal: AbortSignal;
}
