import { app } from 'electron';
import { readFile } from 'node:fs/promises';
import { homedir, release } from 'node:os';
import type { Core } from '../core';
import { logPath } from '../runtime/log';

const logLines = 100;

/** What a maintainer needs to know of this installation: no address, secret or question. */
export async function diagnostics({ dataFolder, store }: Core): Promise<string> {
  const recentLog = await readFile(logPath(dataFolder), 'utf8').catch(() => '');
  return [
    `GENIE Console ${app.getVersion()}`,
    `Electron ${process.versions.electron}, Node ${process.versions.node}`,
    `${process.platform} ${release()} ${process.arch}, locale ${app.getLocale()}`,
    `Store: ${(await store.openingProblem())?.code ?? 'open'}`,
    '',
    ...recentLog.trimEnd().split('\n').slice(-logLines),
  ]
    .join('\n')
    .replaceAll(homedir(), '~');
}
