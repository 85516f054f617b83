import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../demo/http/listen';
import { discover } from './discovery';

vi.mock('../deployment/network', () => import('../deployment/fixtures/node-network'));

const trust = { certificates: [], authorities: [] };
const healthy = { status: 'ok' };
const realm = (name) => `/auth/realms/${name}/.well-known/openid-configuration`;

/** Serves JSON by path; a string redirects there. Any other path gets a web app, as in GENIE.AI. */
async function serve(replies) {
  const listener = await listen();
  onTestFinished(listener.close);
  listener.serve(({ url }, response) => {
    const reply = replies[url];
    if (typeof reply === 'string') response.writeHead(301, { location: reply }).end();
    else response.end(reply ? JSON.stringify(reply) : '<!doctype html>');
  });
  return listener.origin;
}

test('a path is kept where the deployment lives under it, and dropped where it is a page', async () => {
  const origin = await serve({ '/api/health': healthy, '/genie/api/health': healthy });
  expect((await discover(`${origin}/genie/`, trust)).deployment.address).toBe(`${origin}/genie`);
  expect((await discover(`${origin}/dashboard`, trust)).deployment.address).toBe(origin);
});

test('proposes the address that a redirect ends at', async () => {
  const moved = await serve({ '/api/health': healthy });
  const old = await serve({ '/api/health': `${moved}/api/health` });
  expect((await discover(old, trust)).deployment).toMatchObject({
    address: moved,
    signIn: { issuer: `${moved}/auth/realms/genie`, clientId: 'genie-app' },
  });
});

test('takes the issuer as the pasted realm publishes it', async () => {
  const issuer = 'https://genie.test/auth/realms/other';
  const origin = await serve({ [realm('other')]: { issuer } });
  expect(await discover(`${origin}/auth/realms/other/account`, trust)).toMatchObject({
    deployment: { address: origin, route: 'backend', signIn: { issuer } },
    found: [{ id: 'discovery.signIn' }],
  });
});

test('ChatQnA is stock OPEA only where it stands alone', async () => {
  const chatQnA = { '/v1/health_check': { 'Service Title': 'ChatQnA' } };
  const alone = await discover(await serve(chatQnA), trust);
  expect(alone.deployment).toMatchObject({ product: 'opea', route: 'direct', signIn: null });
  const beside = await serve({ ...chatQnA, [realm('genie')]: { issuer: 'https://genie.test/r' } });
  expect((await discover(beside, trust)).deployment).toMatchObject({
    product: 'genie',
    route: 'direct',
  });
});
