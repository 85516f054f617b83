import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const password = 'interop';
export const serviceAccount = { clientId: 'nightly-checks', secret: 'interop' };

/** Enough roles for an access token of over 8 KB. */
const manyRoles = Array.from({ length: 160 }, (_, index) => `office-${index}-`.padEnd(36, 'x'));

const user = (username: string, realmRoles: string[]) => ({
  id: username,
  username,
  enabled: true,
  email: `${username}@example.org`,
  firstName: username,
  lastName: 'Test',
  realmRoles,
  credentials: [{ type: 'password', value: password }],
});

/** As GENIE.AI ships it: its web app's client redirects to its own origin alone. */
const shippedRealm = (origin: string) => ({
  realm: 'genie',
  enabled: true,
  accessTokenLifespan: 300,
  roles: { realm: ['admin', 'user', 'dataprep-service', ...manyRoles].map((name) => ({ name })) },
  clients: [
    {
      id: 'genie-app',
      clientId: 'genie-app',
      publicClient: true,
      standardFlowEnabled: true,
      implicitFlowEnabled: false,
      directAccessGrantsEnabled: false,
      redirectUris: [`${origin}/*`],
      attributes: { 'pkce.code.challenge.method': 'S256' },
    },
    { ...serviceAccount, serviceAccountsEnabled: true, standardFlowEnabled: false },
  ],
  users: [
    user('support', ['user', 'admin']),
    user('clerk', ['user']),
    user('inspector', ['user', ...manyRoles]),
  ],
});

/** The YAML list that the manual has administrators add to the client's redirects. */
function redirectsInManual() {
  const page = readFileSync(join(import.meta.dirname, '../../docs/connecting.md'), 'utf8');
  const section = page.slice(page.indexOf('## For Keycloak administrators'));
  const [, snippet] = /```yaml\n(.*?)```/s.exec(section);
  return Array.from(snippet.matchAll(/^ *- (\S+)$/gm), ([, redirect]) => redirect);
}

/** Makes the realm `genie` afresh, and gives what its administrator can do. */
export async function createRealm({ admin }, origin: string) {
  const existing = await admin('GET', '?briefRepresentation=true');
  if (existing.some(({ realm }) => realm === 'genie')) await admin('DELETE', '/genie');
  await admin('POST', '', shippedRealm(origin));
  return {
    async applySnippet() {
      const [client] = await admin('GET', '/genie/clients?clientId=genie-app');
      const redirectUris = [...client.redirectUris, ...redirectsInManual()];
      await admin('PUT', `/genie/clients/${client.id}`, { ...client, redirectUris });
    },
    change: (settings) => admin('PUT', '/genie', settings),
    sessionsOf: (username) => admin('GET', `/genie/users/${username}/sessions`),
    endSessionsOf: (username) => admin('POST', `/genie/users/${username}/logout`),
  };
}

/** Fills in Keycloak's own login page, and waits for the console's page at the end of the redirect. */
export const logIn = (tab, username: string) => async (link: string) => {
  await tab.goto(link);
  await tab.getByRole('textbox', { name: 'Username' }).fill(username);
  await tab.getByRole('textbox', { name: 'Password' }).fill(password);
  await tab.getByRole('button', { name: 'Sign In' }).click();
  await tab.getByText('You are signed in to GENIE Console').waitFor();
};
