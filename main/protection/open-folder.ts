import { systemKeychain } from '../auth/keychain';
import { unlockFolder } from './unlock-folder';

/** All that must be known of a data folder before its databases are opened. */
export async function openFolder(dataFolder: string) {
  const keychain = systemKeychain(dataFolder);
  const places = { dataFolder, keychain, givenKey: process.env.GENIE_CONSOLE_KEY };
  return { ...places, access: await unlockFolder(places) };
}

export type OpenFolder = Awaited<ReturnType<typeof openFolder>>;
