import type { z } from 'zod';
import { limits } from '#contract/limits';
import { problemOf, refuse } from '#contract/problem';
import type { TelemetryAddresses } from '#contract/telemetry';
import { requireSafeForTokens } from '../auth/token-transport';
import type { Connection } from '../deployment/connection';
import { readJson, withinSeconds } from '../deployment/replies';
import { readGrafanaToken } from './grafana-token';
import type { TelemetryParts } from './telemetry-parts';

/** `uid` is the name under which GENIE.AI provisions the store in Grafana. */
const kinds = {
  traces: { setting: 'tracesAddress', uid: 'victoriatraces', api: 'Jaeger’s query API' },
  metrics: { setting: 'metricsAddress', uid: 'victoriametrics', api: 'Prometheus’s query API' },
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
      return readJson(response, schema, limits.replyBytes).catch((error: unknown) =>
        this.reword(error, response.status),
      );
    });
  }

  /** The usual wording sends the user to Keycloak or to the deployment's address, in vain here. */
  private reword(error: unknown, status: number): never {
    const { code } = problemOf(error);
    const { kind, address, grafana } = this;
    if (signsOfNoAccess.includes(code) && grafana) {
      refuse(
        'grafana-refused',
        grafana.token
          ? `Grafana did not accept its token (${status}).`
          : `Grafana needs a token (${status}).`,
        'Enter the token of a Grafana service account with the Viewer role. Your own sign-in does not work there.',
      );
    }
    if (signsOfNoAccess.includes(code)) {
      refuse(
        code,
        `${address} asks for a sign-in (${status}).`,
        'Reach the store through a tunnel, or through Grafana with a token.',
      );
    }
    if (signsOfAnotherServer.includes(code)) {
      refuse(
        code,
        `${address} does not answer with ${kinds[kind].api}.`,
        grafana
          ? `Check Grafana’s address, and that it has a datasource with the uid “${kinds[kind].uid}”.`
          : `Check the address of the ${kind}.`,
      );
    }
    if (status < 400) throw error;
    refuse(
      code,
      `The store of ${kind} at ${address} answered with status ${status}.`,
      'Try again. If it repeats, check the address, and that the store is running.',
    );
  }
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
