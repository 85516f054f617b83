import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import { calls, events, pathCall } from '#contract/channels/index';

const forEachChannel = (channels: object, expose: (name: string) => unknown) =>
  Object.fromEntries(Object.keys(channels).map((name) => [name, expose(name)]));

const { [pathCall]: keptBack, ...pageCalls } = calls;

contextBridge.exposeInMainWorld('genie', {
  calls: forEachChannel(pageCalls, (name) => (input: unknown) => ipcRenderer.invoke(name, input)),
  events: forEachChannel(events, (name) => (listener: (json: string) => void) => {
    // Electron's event object would hand the page ipcRenderer itself.
    const forward = (_event: IpcRendererEvent, json: string) => listener(json);
    ipcRenderer.on(name, forward);
    return () => {
      ipcRenderer.off(name, forward);
    };
  }),
  importFile: async (file: File): Promise<unknown> => {
    const path = webUtils.getPathForFile(file);
    return path ? ipcRenderer.invoke(pathCall, path) : null;
  },
});
