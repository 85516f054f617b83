import { app, BrowserWindow } from 'electron';

app.setPath('userData', process.env.GENIE_CONSOLE_HOME);
app.whenReady().then(() => {
  // One word, so that the page has a first paint to report.
  return new BrowserWindow({ width: 1440, height: 900 }).loadURL('data:text/html,Empty');
});
