import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';

const { calls, events, pathCall } = CHANNELS;
const pageCalls = calls.filter((name) => name !== pathCall);

const forEachChannel = (names: string[], expose: (name: string) => unknown) =>
  Object.fromEntries(names.map((name) => [name, expose(name)]));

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
