import { randomUUID } from 'node:crypto';
import { omit } from 'es-toolkit';
import { z } from 'zod';
import { deploymentSchema, type Deployment } from '#contract/deployment';
import type { OfferedSettings } from '#contract/health';
import { refuse } from '#contract/problem';
import { definePhrases, firstFew } from '#contract/phrase';
import { isDemo } from '#contract/demo';
import { describeAuthority, parseAuthorities } from '../deployment/authorities';

const says = definePhrases('settings-file', {
  invalid: 'These settings are missing or not valid: {fields}.',
  exportAgain: 'Ask your colleague for the file that “Export settings” writes.',
  demo: 'A demo has no settings to pass on.',
  everyConsole: 'Every console has the demos.',
  tooLarge: 'A settings file can have at most 1 MiB.',
  notJson: 'The file is not JSON, or is cut short.',
  notSettings: 'The file holds no deployment’s settings.',
  newer: 'The file was written by a newer version of the console.',
  update: 'Update the console.',
  tooMany: 'The file names over {most} services.',
});

const kind = 'genie-console-deployment';
const format = 1;
const mostCharacters = 1024 * 1024;
const mostServices = 100;

const headSchema = z.object({ kind: z.literal(kind), format: z.int() });
const fileSchema = z.object({ deployment: deploymentSchema.omit({ id: true }) });

/** A typed address may hold a password or a key, and one in a file may use them to hide its host. */
function bareAddresses(key: string, value: unknown) {
  const url = /(address|issuer)$/i.test(key) && typeof value === 'string' && URL.parse(value);
  if (!url || !url.protocol.startsWith('http')) return value;
  return url.origin + (url.pathname === '/' ? '' : url.pathname);
}

/** Tokens and keys are in the keychain, and a client certificate is one person's, so it stays. */
export function writeSettings({ id, ...settings }: Deployment): string {
  if (isDemo(id)) refuse('built-in', says.demo, says.everyConsole);
  const deployment = { ...settings, trust: omit(settings.trust, ['client']) };
  return `${JSON.stringify({ kind, format, deployment }, bareAddresses, 2)}\n`;
}

function parseJson(text: string): unknown {
  if (text.length > mostCharacters) {
    refuse('file-too-large', says.tooLarge, says.exportAgain);
  }
  try {
    return JSON.parse(text, bareAddresses);
  } catch {
    return refuse('not-settings', says.notJson, says.exportAgain);
  }
}

/** The id is always new, so that no file can point a stored sign-in at another address. */
export function readSettings(text: string): OfferedSettings {
  const json = parseJson(text);
  const head =
    headSchema.safeParse(json).data ?? refuse('not-settings', says.notSettings, says.exportAgain);
  if (head.format > format) {
    refuse('settings-newer', says.newer, says.update);
  }
  const { data, error } = fileSchema.safeParse(json);
  if (!data) {
    const fields = firstFew([...new Set(error.issues.map(({ path }) => path.join('.')))]);
    refuse('settings-damaged', says.invalid({ fields }), says.exportAgain);
  }
  const { trust, monitoring } = data.deployment;
  if (Object.keys(monitoring.services).length > mostServices) {
    refuse('settings-damaged', says.tooMany({ most: mostServices }), says.exportAgain);
  }
  const authorities = trust.authorities.flatMap((pem) => parseAuthorities(pem));
  return {
    deployment: {
      ...data.deployment,
      id: randomUUID(),
      trust: { certificates: trust.certificates, authorities },
    },
    authorities: authorities.map(describeAuthority),
  };
}
