import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkSha256, ensureTools, installed, step } from './install';
import { freePort } from './ports';
import { answers, startProgram } from './process';

const version = '26.7.3';
const sha256 = '77657f30b7e90d70f727712ce1c967f430fd6a5e9f458d32d8c6df0635345f47';
const administrator = { username: 'admin', password: 'interop' };

/** What kc.sh runs, but as one process, and with the compiler that starts quickest. */
const keycloak = (home: string, ...args: string[]) => [
  'java',
  ...['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xms256m', '-Xmx768m'],
  ...['util', 'util.concurrent', 'security', 'lang'].map(
    (name) => `--add-opens=java.base/java.${name}=ALL-UNNAMED`,
  ),
  '-Djava.util.logging.manager=org.jboss.logmanager.LogManager',
  '-Djava.util.concurrent.ForkJoinPool.common.threadFactory=io.quarkus.bootstrap.forkjoin.QuarkusForkJoinWorkerThreadFactory',
  `-Dkc.home.dir=${home}`,
  `-Djboss.server.config.dir=${home}/conf`,
  ...['-cp', `${home}/lib/quarkus-run.jar`, 'io.quarkus.bootstrap.runner.QuarkusEntryPoint'],
  ...args,
];

const databaseIn = (folder: string) =>
  `--db-url=jdbc:h2:file:${folder}/database/keycloak;NON_KEYWORDS=VALUE`;

/** Building the server and its tables takes most of a first start, so both are kept. */
async function install(home: string) {
  await ensureTools({ mvn: 'maven' });
  const artifact = `-Dartifact=org.keycloak:keycloak-quarkus-dist:${version}:tar.gz`;
  const copy = ['org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy', artifact];
  step(['mvn', '--batch-mode', '--strict-checksums', ...copy, '-DoutputDirectory=.'], {
    cwd: home,
  });
  const archive = join(home, `keycloak-quarkus-dist-${version}.tar.gz`);
  checkSha256(archive, sha256);
  step(['tar', '-xzf', archive, '--strip-components=1'], { cwd: home });
  rmSync(archive);
  step(keycloak(home, 'build', '--db=dev-file', '--http-relative-path=/auth'));
  const user = ['user', `--username=${administrator.username}`, '--password:env=PASSWORD'];
  step(keycloak(home, 'bootstrap-admin', ...user, '--optimized', databaseIn(home)), {
    env: { ...process.env, PASSWORD: administrator.password, KC_CACHE: 'local' },
  });
}

/** Keycloak under `/auth`, with only its master realm. It takes its public address from a gateway. */
export async function startKeycloak() {
  await ensureTools({ java: 'default-jre-headless' });
  const home = await installed(`keycloak-${version}`, install);
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const { stop } = await startProgram({
    command: (folder) => {
      cpSync(join(home, 'database'), join(folder, 'database'), { recursive: true });
      return keycloak(
        home,
        ...['start', '--optimized', '--cache=local', databaseIn(folder)],
        ...['--http-enabled=true', '--http-host=127.0.0.1', `--http-port=${port}`],
        ...['--hostname-strict=false', '--proxy-headers=xforwarded'],
      );
    },
    ready: answers(`${origin}/auth/realms/master`),
  });

  async function signIn() {
    const response = await fetch(`${origin}/auth/realms/master/protocol/openid-connect/token`, {
      method: 'POST',
      body: new URLSearchParams({
        grant_type: 'password',
        client_id: 'admin-cli',
        ...administrator,
      }),
    });
    return (await response.json()).access_token;
  }

  let token = await signIn();
  /** Calls the admin API, at a path after `/admin/realms`. */
  async function admin(method: string, path: string, body?: unknown) {
    const send = () =>
      fetch(`${origin}/auth/admin/realms${path}`, {
        method,
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
    let response = await send();
    // The token lasts a minute, and does not cover a realm made after it.
    if (response.status === 401 || response.status === 403) {
      token = await signIn();
      response = await send();
    }
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  }

  return { origin, admin, stop };
}
