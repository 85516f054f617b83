import { systemKeychain } from '../auth/keychain';
import { readPolicy } from './policy';
import { unlockFolder } from './unlock-folder';

/** All that must be known of a data folder before its databases are opened. */
export async function openFolder(dataFolder: string, policyPath: string) {
  const policy = readPolicy(policyPath);
  const keychain = systemKeychain(dataFolder);
  const places = { dataFolder, keychain, givenKey: process.env.GENIE_CONSOLE_KEY };
  return { ...places, policy, access: await unlockFolder(places, policy.requireEncryption) };
}

export type OpenFolder = Awaited<ReturnType<typeof openFolder>>;
