import { randomUUID } from 'node:crypto';
import { type Session, session } from 'electron';
import type { Deployment } from '#contract/deployment';
import { type CertificateSummary, problemOf } from '#contract/problem';
import {
  certificateErrors,
  hostOf,
  type Presented,
  remainingError,
  summarize,
} from './certificates';
import { unlessRefusalPage } from './client-certificate/refusal-page';
import { IdentifiedTransport } from './client-certificate/identified-transport';
import type { Outgoing } from './exchange';
import type { NetworkSecrets } from './network-secrets';
import { firstProxyIn } from './proxy/tunnel';
import { sendRequest, type Surroundings } from './send-request';

/** Chromium opens this many HTTP/1.1 connections to a host in one partition, and queues the rest. */
const requestsPerLane = 6;
const asChromiumFound = -3;

interface Lane {
  session: Session;
  load: number;
}

/**
 * A deployment's way to the network: in-memory partitions ("lanes") that no other deployment uses.
 *
 * - A busy lane makes another, so that no request waits in a queue and falsifies its times.
 * - A POST has a lane to itself and a new connection, since Chromium silently sends any request
 *   again when a connection that it has used before closes without a reply.
 * - A partition remembers its verdicts on certificates, so a change of trust needs a new Network.
 * - Only where a client certificate is set up do requests to its origin go another way.
 */
export class Network {
  #lanes: Lane[] = [];
  #loginsRevision: number;
  readonly #identified: IdentifiedTransport | undefined;
  readonly #seen = new Map<string, CertificateSummary>();
  readonly #refused = new Map<string, CertificateSummary>();

  constructor(
    private readonly deployment: Pick<Deployment, 'id' | 'address' | 'trust'>,
    private readonly secrets: NetworkSecrets,
  ) {
    this.#loginsRevision = secrets.proxyLogins.revision;
    this.#identified =
      deployment.trust.client &&
      new IdentifiedTransport({
        origin: new URL(deployment.address).origin,
        loadIdentity: () => secrets.identities.of(deployment),
        proxyLogins: secrets.proxyLogins,
        session: () => this.#anySession(),
        judge: (host, certificate, errorCode) => this.#judge(host, certificate, errorCode),
      });
  }

  async send(request: Outgoing) {
    const identified = this.#identified?.serves(request.url) ? this.#identified : undefined;
    const response = await (identified?.send(request) ?? this.#sendThroughChromium(request));
    return unlessRefusalPage(response, request.url, { identified: identified !== undefined });
  }

  async #sendThroughChromium(request: Outgoing) {
    const { revision } = this.secrets.proxyLogins;
    // A partition also remembers a proxy's password, after the user has changed or removed it.
    if (revision !== this.#loginsRevision) this.#lanes = [];
    this.#loginsRevision = revision;

    if (request.method !== 'GET' && request.method !== 'HEAD') return this.#sendAlone(request);
    try {
      return await this.#sendOn(this.#claimLane(1), request);
    } catch (error) {
      const { code, certificate } = problemOf(error);
      const refusedByUs = certificate === this.certificateOf(request.url);
      if (code !== 'certificate-refused' || refusedByUs) throw error;
      // While a lane waits for our verdict on a certificate, Electron gives its other handshakes
      // Chromium's own, without asking us. Nothing has been sent.
      return this.#sendAlone(request);
    }
  }

  certificateOf(url: URL) {
    return this.#seen.get(hostOf(url)) ?? null;
  }

  /** The proxy's host and port, or null where the system connects directly. */
  async proxyFor(url: string) {
    return firstProxyIn(await this.#anySession().resolveProxy(url))?.address ?? null;
  }

  #anySession() {
    return (this.#lanes[0] ?? this.#addLane()).session;
  }

  async #sendAlone(request: Outgoing) {
    const claim = this.#claimLane(requestsPerLane);
    await claim.session.closeAllConnections();
    return this.#sendOn(claim, request);
  }

  #sendOn(claim: Pick<Surroundings, 'session' | 'onDone'>, request: Outgoing) {
    const refusedCertificate = () => this.#refused.get(hostOf(request.url));
    const { proxyLogins } = this.secrets;
    return sendRequest(request, { ...claim, refusedCertificate, proxyLogins });
  }

  #claimLane(load: number) {
    const lane = this.#lanes.find((lane) => lane.load + load <= requestsPerLane) ?? this.#addLane();
    lane.load += load;
    return { session: lane.session, onDone: () => (lane.load -= load) };
  }

  #addLane() {
    const lane = { session: session.fromPartition(randomUUID(), { cache: false }), load: 0 };
    lane.session.setCertificateVerifyProc(({ hostname, certificate, errorCode }, decide) => {
      const { error } = this.#judge(hostname, certificate, errorCode);
      decide(error === errorCode ? asChromiumFound : error);
    });
    this.#lanes.push(lane);
    return lane;
  }

  #judge(host: string, certificate: Presented, errorCode: number) {
    const summary = summarize(host, certificate);
    const error = remainingError(this.deployment.trust, summary, certificate, errorCode);
    this.#seen.set(host, summary);
    if (error !== certificateErrors.none) this.#refused.set(host, summary);
    return { summary, error };
  }
}
