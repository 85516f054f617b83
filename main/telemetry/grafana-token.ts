import { z } from 'zod';
import { type Keychain, secretName } from '../auth/keychain';

const nameOf = (deploymentId: string) => secretName(deploymentId, 'grafana');

/** A token saved for another address counts as none, so that imported settings cannot divert it. */
export async function readGrafanaToken(keychain: Keychain, deploymentId: string, address: string) {
  const secret = await keychain.get(nameOf(deploymentId));
  const ours = z.object({ address: z.literal(address), token: z.string() });
  try {
    return ours.parse(JSON.parse(secret ?? '')).token;
  } catch {
    return null;
  }
}

export const saveGrafanaToken = (
  keychain: Keychain,
  deploymentId: string,
  address: string,
  token: string,
) => keychain.set(nameOf(deploymentId), JSON.stringify({ address, token }));

export const deleteGrafanaToken = (keychain: Keychain, deploymentId: string) =>
  keychain.delete(nameOf(deploymentId));
