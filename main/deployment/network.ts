import { randomUUID } from 'node:crypto';
import { type Session, session } from 'electron';
import type { Trust } from '#contract/deployment';
import { type CertificateSummary, problemOf } from '#contract/problem';
import { certificateErrors, remainingError, summarize } from './certificates';
import { type Outgoing, sendRequest, type Surroundings } from './send-request';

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
 */
export class Network {
  readonly #lanes: Lane[] = [];
  readonly #seen = new Map<string, CertificateSummary>();
  readonly #refused = new Map<string, CertificateSummary>();

  constructor(private readonly trust: Trust) {}

  async send(request: Outgoing) {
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
    const rules = await (this.#lanes[0] ?? this.#addLane()).session.resolveProxy(url);
    return /^\w+ ([^;]+)/.exec(rules)?.[1] ?? null;
  }

  async #sendAlone(request: Outgoing) {
    const claim = this.#claimLane(requestsPerLane);
    await claim.session.closeAllConnections();
    return this.#sendOn(claim, request);
  }

  #sendOn(claim: Omit<Surroundings, 'refusedCertificate'>, request: Outgoing) {
    const refusedCertificate = () => this.#refused.get(hostOf(request.url));
    return sendRequest(request, { ...claim, refusedCertificate });
  }

  #claimLane(load: number) {
    const lane = this.#lanes.find((lane) => lane.load + load <= requestsPerLane) ?? this.#addLane();
    lane.load += load;
    return { session: lane.session, onDone: () => (lane.load -= load) };
  }

  #addLane() {
    const lane = { session: session.fromPartition(randomUUID(), { cache: false }), load: 0 };
    lane.session.setCertificateVerifyProc(({ hostname, certificate, errorCode }, decide) => {
      const summary = summarize(hostname, certificate);
      const error = remainingError(this.trust, summary, certificate, errorCode);
      this.#seen.set(hostname, summary);
      if (error !== certificateErrors.none) this.#refused.set(hostname, summary);
      decide(error === errorCode ? asChromiumFound : error);
    });
    this.#lanes.push(lane);
    return lane;
  }
}

/** Chromium names an IPv6 host without its brackets. */
const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$/g, '');
