import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { debianPackage } from './install';
import { freePort } from './ports';
import { listens, startProgram } from './process';

export const installTinyproxy = () => debianPackage('tinyproxy-bin');

/** An HTTP proxy that leads only to 127.0.0.1. */
export async function startTinyproxy({ wantsSignIn = false } = {}) {
  const binary = join(await installTinyproxy(), 'usr/bin/tinyproxy');
  const port = await freePort();
  const { stop } = await startProgram({
    command: (folder) => {
      const settings = [
        ...['Listen 127.0.0.1', `Port ${port}`, 'LogLevel Connect', 'Timeout 600'],
        ...[`Filter "${join(folder, 'allowed')}"`, 'FilterDefaultDeny Yes'],
        ...(wantsSignIn ? ['BasicAuth staff interop'] : []),
      ];
      writeFileSync(join(folder, 'allowed'), '^127\\.0\\.0\\.1$\n');
      writeFileSync(join(folder, 'tinyproxy.conf'), `${settings.join('\n')}\n`);
      return [binary, '-d', '-c', 'tinyproxy.conf'];
    },
    ready: listens(port),
  });
  const address = `http://127.0.0.1:${port}`;
  return {
    address: `127.0.0.1:${port}`,
    /** The system's proxy settings. Chromium exempts loopback from them unless it is told not to. */
    env: { http_proxy: address, https_proxy: address, no_proxy: '<-loopback>' },
    stop,
  };
}
