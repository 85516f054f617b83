import type { z } from 'zod';
import { limits } from '#contract/limits';
import { problemOf, refuse } from '#contract/problem';
import type { TelemetryAddresses } from '#contract/telemetry';
import { withoutSecrets } from '#contract/origin';
import { definePhrases } from '#contract/phrase';
import { requireSafeForTokens } from '../auth/token-transport';
import type { Connection } from '../deployment/connection';
import { boundedBody, readJson, withinSeconds } from '../deployment/replies';
import { readGrafanaToken } from './grafana-token';
import type { TelemetryParts } from './telemetry-parts';

const says = definePhrases('datasource', {
  notJaeger: '{address} does not answer with Jaeger’s query API.',
  notPrometheus: '{address} does not answer with Prometheus’s query API.',
  checkAddress: 'Check the store’s address.',
  nothingThere: 'The store does not have it.',
  tokenRefused: 'Grafana did not accept its token ({status}).',
  tokenNeeded: 'Grafana needs a token ({status}).',
  enterToken:
    'Enter the token of a Grafana service account with the Viewer role. Your own sign-in does not work there.',
  signInAsked: '{address} asks for a sign-in ({status}).',
  useTunnel: 'Reach the store through a tunnel, or through Grafana with a token.',
  checkUid: 'Check Grafana’s address, and that it has a datasource with the uid “{uid}”.',
  status: 'The store at {address} answered with status {status}.',
  tryAgain: 'Try again. If it repeats, check the address, and that the store is running.',
});

/** `uid` is the name under which GENIE.AI provisions the store in Grafana. */
const kinds = {
  traces: { setting: 'tracesAddress', uid: 'victoriatraces', notIt: says.notJaeger },
  metrics: { setting: 'metricsAddress', uid: 'victoriametrics', notIt: says.notPrometheus },
} as const;
type Kind = keyof typeof kinds;

const requestSeconds = 20;
const signsOfAnotherServer = ['not-found', 'web-page', 'unexpected-reply'];
const signsOfNoAccess = ['unauthorized', 'forbidden'];

/** A store of traces or of metrics, reached directly or else through Grafana's proxy. */
export class Datasource {
  private constructor(
    private readonly connection: Pick<Connection, 'fetch'>,
    private readonly kind: Kind,
    private readonly address: string,
    private readonly grafana?: { token: string | null },
  ) {}

  /** Null where the addresses lead to no such store. */
  static async of(
    kind: Kind,
    connection: Pick<Connection, 'fetch'>,
    addresses: TelemetryAddresses,
    tokenFor: (grafanaAddress: string) => Promise<string | null>,
  ) {
    const { setting, uid } = kinds[kind];
    const { [setting]: direct, grafanaAddress } = addresses;
    if (direct) return new Datasource(connection, kind, withoutEndSlash(direct));
    if (!grafanaAddress) return null;
    const proxy = `${withoutEndSlash(grafanaAddress)}/api/datasources/proxy/uid/${uid}`;
    return new Datasource(connection, kind, proxy, { token: await tokenFor(grafanaAddress) });
  }

  async get<Schema extends z.ZodType>(
    path: string,
    query: Record<string, string | number>,
    schema: Schema,
  ): Promise<z.output<Schema>> {
    const url = new URL(this.address + path);
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
    const headers = new Headers({ accept: 'application/json' });
    if (this.grafana?.token) {
      requireSafeForTokens(url);
      headers.set('authorization', `Bearer ${this.grafana.token}`);
    }
    return withinSeconds(requestSeconds, url.href, undefined, async (signal) => {
      const response = await this.connection.fetch(url, { headers, signal });
      if (await hidesNotFound(response)) refuse('not-found', says.nothingThere, says.checkAddress);
      return readJson(response, schema, limits.replyBytes).catch((error: unknown) =>
        this.reword(error, response.status),
      );
    });
  }

  /** The usual wording sends the user to Keycloak or to the deployment's address, in vain here. */
  private reword(error: unknown, status: number): never {
    const { code } = problemOf(error);
    const { kind, grafana } = this;
    const address = withoutSecrets(this.address);
    if (signsOfNoAccess.includes(code) && grafana) {
      refuse(
        'grafana-refused',
        grafana.token ? says.tokenRefused({ status }) : says.tokenNeeded({ status }),
        says.enterToken,
      );
    }
    if (signsOfNoAccess.includes(code)) {
      refuse(code, says.signInAsked({ address, status }), says.useTunnel);
    }
    if (signsOfAnotherServer.includes(code)) {
      refuse(
        code,
        kinds[kind].notIt({ address }),
        grafana ? says.checkUid({ uid: kinds[kind].uid }) : says.checkAddress,
      );
    }
    if (status < 400) throw error;
    refuse(code, says.status({ address, status }), says.tryAgain);
  }
}

/** GENIE.AI's tempo-proxy turns any failure behind it into a 500 that quotes the real status. */
async function hidesNotFound(response: Response) {
  if (response.status !== 500) return false;
  const chunks = await Array.fromAsync(boundedBody(response, limits.replyBytes));
  return /\bHTTP 404\b/.test(Buffer.concat(chunks).toString());
}

const withoutEndSlash = (address: string) => address.replace(/\/$/, '');

/** By a deployment's saved settings, with its trust and proxy, and never with its sign-in. */
export async function openDatasource(
  { deployments, keychain }: TelemetryParts,
  deploymentId: string,
  kind: Kind,
) {
  const connection = await deployments.connect(deploymentId);
  return Datasource.of(kind, connection, connection.deployment.monitoring, (address) =>
    readGrafanaToken(keychain, deploymentId, address),
  );
}
