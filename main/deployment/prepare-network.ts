import { app } from 'electron';

/** Call before the app is ready. When HTTP/3 fails, Chromium sends the request again over TCP. */
export function prepareNetwork() {
  app.commandLine.appendSwitch('disable-quic');
}
