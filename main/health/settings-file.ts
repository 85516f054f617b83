import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { deploymentSchema, type Deployment } from '#contract/deployment';
import type { OfferedSettings } from '#contract/health';
import { refuse } from '#contract/problem';
import { describeAuthority, parseAuthorities } from '../deployment/authorities';

const kind = 'genie-console-deployment';
const format = 1;
const mostCharacters = 1024 * 1024;
const mostServices = 100;
const exportAgain = 'Ask your colleague for the file that “Export settings” writes.';

const headSchema = z.object({ kind: z.literal(kind), format: z.int() });
const fileSchema = z.object({ deployment: deploymentSchema.omit({ id: true }) });

/** A typed address may hold a password or a key, and one in a file may use them to hide its host. */
function bareAddresses(key: string, value: unknown) {
  const url = /(address|issuer)$/i.test(key) && typeof value === 'string' && URL.parse(value);
  if (!url || !url.protocol.startsWith('http')) return value;
  return url.origin + (url.pathname === '/' ? '' : url.pathname);
}

/** Tokens are in the keychain, so a deployment's settings hold none. */
export function writeSettings({ id, ...deployment }: Deployment): string {
  return `${JSON.stringify({ kind, format, deployment }, bareAddresses, 2)}\n`;
}

function parseJson(text: string): unknown {
  if (text.length > mostCharacters) {
    refuse('file-too-large', 'A settings file can have at most 1 MiB.', exportAgain);
  }
  try {
    return JSON.parse(text, bareAddresses);
  } catch {
    return refuse('not-settings', 'The file is not JSON, or is cut short.', exportAgain);
  }
}

/** The id is always new, so that no file can point a stored sign-in at another address. */
export function readSettings(text: string): OfferedSettings {
  const json = parseJson(text);
  const head =
    headSchema.safeParse(json).data ??
    refuse('not-settings', 'The file holds no deployment’s settings.', exportAgain);
  if (head.format > format) {
    refuse(
      'settings-newer',
      'The file was written by a newer version of the console.',
      'Update the console.',
    );
  }
  const { data, error } = fileSchema.safeParse(json);
  if (!data) {
    const faults = error.issues
      .slice(0, 3)
      .map((each) => `${each.path.join('.')}: ${each.message}`);
    refuse('settings-damaged', `The settings are not valid (${faults.join('; ')}).`, exportAgain);
  }
  const { trust, monitoring } = data.deployment;
  if (Object.keys(monitoring.services).length > mostServices) {
    refuse('settings-damaged', `The file names over ${mostServices} services.`, exportAgain);
  }
  const authorities = trust.authorities.flatMap((pem) => parseAuthorities(pem));
  return {
    deployment: { ...data.deployment, id: randomUUID(), trust: { ...trust, authorities } },
    authorities: authorities.map(describeAuthority),
  };
}
