import { condaProgram } from './install';
import { freePort } from './ports';
import { answers, startProgram } from './process';

const version = '1.31.0';

/** Each would otherwise listen on every interface. */
const listeners = [
  'admin.http.host-port',
  'collector.grpc-server.host-port',
  'collector.http-server.host-port',
  'collector.zipkin.host-port',
  'http-server.host-port',
  'processor.jaeger-binary.server-host-port',
  'processor.jaeger-compact.server-host-port',
  'processor.zipkin-compact.server-host-port',
  'query.grpc-server.host-port',
  'query.http-server.host-port',
];

export async function startJaeger() {
  const binary = await condaProgram('jaeger-all-in-one', version);
  const hosts: Record<string, string> = {};
  for (const listener of listeners) hosts[listener] = `127.0.0.1:${await freePort()}`;
  const origin = `http://${hosts['query.http-server.host-port']}`;
  const { stop } = await startProgram({
    command: () => [
      binary,
      ...listeners.map((listener) => `--${listener}=${hosts[listener]}`),
      `--reporter.grpc.host-port=${hosts['collector.grpc-server.host-port']}`,
    ],
    // Jaeger would send traces of its own work to a fixed port.
    env: { JAEGER_DISABLED: 'true' },
    ready: answers(`${origin}/api/services`),
  });

  /** Takes spans in Zipkin's JSON, the one plain-text format that this release collects. */
  async function store(spans: object[]) {
    const reply = await fetch(`http://${hosts['collector.zipkin.host-port']}/api/v2/spans`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(spans),
    });
    if (!reply.ok) throw new Error(`Jaeger refused the spans: ${await reply.text()}`);
  }
  return { origin, store, stop };
}
