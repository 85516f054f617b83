// The least that Electron can do with a stream: main passes on each frame's text as it comes.
import { app, BrowserWindow, ipcMain } from 'electron';
import { createParser } from 'eventsource-parser';
import { request } from 'node:http';
import { join } from 'node:path';

ipcMain.on('ask', ({ sender }, pane) => {
  const parser = createParser({
    onEvent({ data }) {
      const { content } = JSON.parse(data);
      if (content) sender.send('text', pane, content);
    },
  });
  request(app.commandLine.getSwitchValue('server'), { method: 'POST' }, (response) =>
    response.setEncoding('utf8').on('data', (text) => parser.feed(text)),
  ).end();
});

app.setPath('userData', process.env.GENIE_CONSOLE_HOME);
app.whenReady().then(() => {
  const webPreferences = { nodeIntegration: true, contextIsolation: false };
  const window = new BrowserWindow({ width: 1440, height: 900, webPreferences });
  return window.loadFile(join(import.meta.dirname, 'bare-page.html'));
});
