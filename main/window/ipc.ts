import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import type { calls, EventName, EventPayload } from '#contract/channels/index';
import { definePhrases } from '#contract/phrase';
import { problemOf, ProblemError, refuse, type Result } from '#contract/problem';
import { logFailure } from '../runtime/log';
import { isPageUrl } from './page';

const says = definePhrases('ipc', {
  foreign: 'The call did not come from the console.',
  restart: 'Restart the app.',
});

export type Emit = <Name extends EventName>(name: Name, payload: EventPayload<Name>) => void;

export const emitTo =
  (window: BrowserWindow): Emit =>
  (name, payload) => {
    if (!window.isDestroyed() && !window.webContents.isCrashed()) {
      window.webContents.send(name, JSON.stringify({ payload }));
    }
  };

export type Answer = (name: keyof typeof calls, payload: unknown) => unknown;

/** Takes every call of the contract from the window's own page. */
export function receiveCalls(window: BrowserWindow, answer: Answer): void {
  const isOurPage = ({ sender, senderFrame }: IpcMainInvokeEvent) =>
    sender === window.webContents && senderFrame === sender.mainFrame && isPageUrl(senderFrame.url);

  for (const name of CHANNELS.calls) {
    ipcMain.handle(name, async (event, payload): Promise<Result<unknown>> => {
      try {
        if (!isOurPage(event)) {
          refuse('foreign-sender', says.foreign, says.restart);
        }
        return { ok: true, value: await answer(name, payload) };
      } catch (error) {
        if (!(error instanceof ProblemError)) logFailure(name, error);
        return { ok: false, problem: problemOf(error) };
      }
    });
  }
}
