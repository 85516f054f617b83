import electronLog from 'electron-log/node';
import { join } from 'node:path';

/** Log ids, codes and counts: never a question, an answer, a token or a server's own words. */
export const log = electronLog.create({ logId: 'console' });

// Standard output belongs to the command line.
log.transports.console.level = false;
log.transports.file.level = false;

export const logPath = (dataFolder: string) => join(dataFolder, 'console.log');

export function logToFile(dataFolder: string): void {
  log.transports.file.resolvePathFn = () => logPath(dataFolder);
  log.transports.file.writeOptions = { flag: 'a', mode: 0o600, encoding: 'utf8' };
  log.transports.file.level = 'info';
}

/** Logs where an error came from, but not its message, which may quote anything. */
export function logFailure(during: string, error: unknown): void {
  const { name, message, stack = '' } = error instanceof Error ? error : new Error();
  const trace = stack.slice(stack.indexOf(message) + message.length).match(/^ {4}at .*/gm) ?? [];
  log.error([`${during}: ${name}`, ...trace].join('\n'));
}
