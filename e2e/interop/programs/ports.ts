import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';

const handedOut = new Set<number>();

/** A port of 127.0.0.1 on which nothing listens, and never the same one twice. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  if (handedOut.has(port)) return freePort();
  handedOut.add(port);
  return port;
}

/** How /proc/net spells 127.0.0.1, and the same address on an IPv6 socket. */
const loopback = /^(0000000000000000FFFF0000)?0100007F:/;
const listeningState = { tcp: '0A', tcp6: '0A', udp: '07', udp6: '07' };

/** Files under /proc vanish with their process or socket. */
function unlessGone(read: () => string[]) {
  try {
    return read();
  } catch {
    return [];
  }
}

const openFilesOf = (pid: string) =>
  unlessGone(() => readdirSync(`/proc/${pid}/fd`)).flatMap((fd) =>
    unlessGone(() => [readlinkSync(`/proc/${pid}/fd/${fd}`)]),
  );

/** The sockets on which a process listens at any address but 127.0.0.1. */
export function exposedListeners(pid: number) {
  const open = new Set(openFilesOf(String(pid)));
  return Object.entries(listeningState).flatMap(([protocol, listening]) =>
    unlessGone(() => readFileSync(`/proc/net/${protocol}`, 'utf8').split('\n'))
      .map((row) => row.trim().split(/\s+/))
      .filter((row) => row[3] === listening && open.has(`socket:[${row[9]}]`))
      .filter((row) => !loopback.test(row[1]))
      .map((row) => `${protocol} ${row[1]}`),
  );
}
