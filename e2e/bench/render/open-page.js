import { app, BrowserWindow } from 'electron';

app.whenReady().then(() => {
  const webPreferences = { backgroundThrottling: false };
  // Away from the middle of a virtual display, where a resting pointer would add hover events.
  const window = new BrowserWindow({ x: 0, y: 0, width: 720, height: 800, webPreferences });
  return window.loadFile(app.commandLine.getSwitchValue('page'));
});
