import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import type { Call, Handlers } from '#contract/channels/channel';
import { calls, type EventName, type EventPayload } from '#contract/channels/index';
import { problemOf, ProblemError, refuse, type Result } from '#contract/problem';
import { logFailure } from '../runtime/log';
import { isPageUrl } from './page';

export type Emit = <Name extends EventName>(name: Name, payload: EventPayload<Name>) => void;

export const emitTo =
  (window: BrowserWindow): Emit =>
  (name, payload) => {
    if (!window.isDestroyed() && !window.webContents.isCrashed()) {
      window.webContents.send(name, JSON.stringify({ payload }));
    }
  };

/** Answers every call of the contract, once its sender and its payload have been checked. */
export function answerCalls(window: BrowserWindow, handlers: Handlers<typeof calls>): void {
  const isOurPage = ({ sender, senderFrame }: IpcMainInvokeEvent) =>
    sender === window.webContents && senderFrame === sender.mainFrame && isPageUrl(senderFrame.url);

  for (const [name, { input }] of Object.entries<Call>(calls)) {
    const handle = handlers[name as keyof typeof calls] as (input: unknown) => unknown;
    ipcMain.handle(name, async (event, payload): Promise<Result<unknown>> => {
      try {
        if (!isOurPage(event)) {
          refuse('foreign-sender', 'The call did not come from the console.', 'Restart the app.');
        }
        const parsed = input.safeParse(payload);
        if (!parsed.success) {
          const messages = parsed.error.issues.map(({ message }) => message);
          refuse('invalid-input', `${messages.join('; ')}.`, 'Correct it and try again.');
        }
        return { ok: true, value: await handle(parsed.data) };
      } catch (error) {
        if (!(error instanceof ProblemError)) logFailure(name, error);
        return { ok: false, problem: problemOf(error) };
      }
    });
  }
}
