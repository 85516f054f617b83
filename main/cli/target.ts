import { Option, type Command } from 'commander';
import { refuse } from '#contract/problem';
import { definePhrases } from '#contract/phrase';
import type { Core } from '../core';
import { readAuthorities } from '../deployment/authorities';
import type { Connection } from '../deployment/connection';

const says = definePhrases('target', {
  needsBoth:
    'A service account needs both GENIE_CONSOLE_CLIENT_ID and GENIE_CONSOLE_CLIENT_SECRET.',
  setBoth: 'Set both, or neither.',
  none: 'No deployment was named.',
  addFlag: 'Add --deployment NAME or --url URL.',
});

export interface TargetOptions {
  deployment?: string;
  url?: string;
  ca?: string;
  clientCert?: string;
  clientKey?: string;
}

export const withTargetOptions = (command: Command) =>
  command
    .addOption(
      new Option('--deployment <name>', 'a deployment from Settings, with its sign-in').conflicts([
        'url',
        'ca',
        'clientCert',
        'clientKey',
      ]),
    )
    .option('--url <url>', 'an origin (backend route), or a URL ending in /v1/chatqna (direct)')
    .option('--ca <file>', 'with --url: a certificate or authority to trust')
    .option('--client-cert <file>', 'with --url: your client certificate, as PKCS #12 or PEM')
    .option('--client-key <file>', 'the key of a PEM client certificate, if it has its own file');

export function serviceAccount() {
  const { GENIE_CONSOLE_CLIENT_ID: clientId, GENIE_CONSOLE_CLIENT_SECRET: clientSecret } =
    process.env;
  if (!clientId && !clientSecret) return undefined;
  if (clientId && clientSecret) return { clientId, clientSecret };
  refuse('usage', says.needsBoth, says.setBoth);
}

/** With no target it refuses, so that no pipeline goes green on the demo. */
export async function connectToTarget(
  { deployments }: Core,
  { deployment, url, ca, clientCert, clientKey }: TargetOptions,
): Promise<Connection> {
  if (deployment !== undefined) {
    const { id, demo } = deployments.find(deployment);
    return deployments.connect(id, { serviceAccount: demo ? undefined : serviceAccount() });
  }
  if (url === undefined) {
    refuse('usage', says.none, says.addFlag);
  }
  const clientFiles = [clientCert, clientKey].filter((path) => path !== undefined);
  const password = process.env.GENIE_CONSOLE_CERT_PASSWORD;
  return deployments.connectToUrl({
    url,
    token: process.env.GENIE_CONSOLE_TOKEN?.trim() || undefined,
    authorities: ca === undefined ? [] : await readAuthorities(ca),
    client:
      clientFiles.length === 0
        ? undefined
        : await deployments.secrets.identities.choose(clientFiles, password),
    serviceAccount: serviceAccount(),
  });
}
