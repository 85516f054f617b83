import { existsSync } from 'node:fs';
import { join } from 'node:path';

const name = 'genie-console';

/**
 * Where the data folder is by default. A Windows domain copies `appData` to a server or keeps it
 * on a share, where SQLite's log does not work. A folder that is already there stays in use.
 */
export function usualDataFolder(appData: string) {
  const roaming = join(appData, name);
  const local = process.platform === 'win32' && process.env.LOCALAPPDATA;
  if (!local) return roaming;
  // The launcher keeps its downloads in the folder above.
  const own = join(local, name, 'data');
  return existsSync(roaming) && !existsSync(own) ? roaming : own;
}
