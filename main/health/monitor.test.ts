import { describe, expect, it, vi } from 'vitest';
import {
  discoveryPath,
  failure,
  inTurn,
  json,
  minutesPass,
  soundRoutes,
  status,
  watchedDeployment,
  webPage,
} from './fixtures/watched-deployment';

const tunnel = 'http://localhost:6000';
const limitedFiles = (code = 200) => json({ data: [] }, code, { 'ratelimit-limit': '100' });
const withTunnel = { monitoring: { services: { embedding: { address: tunnel } } } };

describe('public probes', () => {
  it('show as up only what answered as itself', async () => {
    const { check, inState, headline } = watchedDeployment();
    await check();
    expect(inState('up')).toEqual([
      'nginx',
      'kong',
      'frontend',
      'backend',
      'keycloak',
      'document-repository',
      'arango-vector-db',
    ]);
    expect(headline().tone).toBe('neutral');
  });

  it.each([
    ['a web page', webPage()],
    ['other JSON', json({ hello: 'world' })],
    ['nothing', status(200)],
    ['404', status(404)],
  ])('show nothing as up where every path gives %s', async (_, reply) => {
    const { check, inState } = watchedDeployment({ routes: { '*': reply } });
    await check();
    expect(inState('up')).toEqual([]);
  });

  it('report no Kong where no reply shows one', async () => {
    const { routes, check, service } = watchedDeployment();
    routes['/api/health'] = json({ status: 'ok' }, 200, { server: 'envoy' });
    await check();
    expect([service('backend').state, service('kong').state]).toEqual(['up', 'unknown']);
  });

  it('take a Keycloak that this computer cannot connect to for no outage', async () => {
    const { routes, check, service } = watchedDeployment();
    routes[discoveryPath] = failure('connection-refused');
    await check();
    expect(service('keycloak').state).toBe('unreachable');
  });

  it('do not take a refused sign-in or a rate limit for an outage', async () => {
    const routes = {
      ...soundRoutes(),
      '/api/services/categories': status(401),
      '/api/files': status(429),
    };
    const { check, service } = watchedDeployment({ routes });
    await check();
    expect(service('arango-vector-db').state).toBe('unknown');
    expect(service('document-repository').state).toBe('unknown');
  });

  it('leave the signed-in routes alone while signed out', async () => {
    const { check, service, timesAsked } = watchedDeployment({ roles: null });
    await check();
    expect(service('document-repository').evidence).toBe('Sign in to probe it');
    expect(timesAsked('/api/files')).toBe(0);
  });

  it('call a late reply slow', async () => {
    const { routes, monitor, service } = watchedDeployment();
    routes['/api/health'] = () =>
      new Promise((reply) => setTimeout(() => reply(Response.json({ status: 'ok' })), 2500));
    await Promise.all([monitor.check(), minutesPass(1)]);
    expect(service('backend')).toMatchObject({ state: 'slow', latencyMs: 2500 });
  });

  it('read the log summary for an admin alone, and change no state by it', async () => {
    const errors = [
      { service: 'genieai-retriever', count: 2 },
      { service: 'retriever-arango-service', count: 1 },
    ];
    const routes = { ...soundRoutes(), '/api/admin/logs/summary': json({ data: { errors } }) };
    const [user, admin] = [[], ['admin']].map((roles) => watchedDeployment({ routes, roles }));
    await user.check();
    await admin.check();
    expect(user.timesAsked('/api/admin/logs/summary')).toBe(0);
    expect(admin.service('retriever-arango-service')).toMatchObject({
      state: 'unknown',
      evidence: 'The log summary counts 3 errors',
    });
  });
});

describe('direct probes', () => {
  it.each([
    ['up', status(200)],
    ['down', status(503)],
    ['down', failure('connection-dropped')],
    ['unreachable', failure('connection-refused')],
    ['unreachable', failure('timed-out')],
    ['unreachable', status(401)],
    ['unreachable', webPage()],
  ])('find a service %s (%#)', async (state, reply) => {
    const { routes, check, service } = watchedDeployment(withTunnel);
    routes[`${tunnel}/health`] = reply;
    await check();
    expect(service('embedding').state).toBe(state);
  });

  it('know OPEA 1.0, which has no /health', async () => {
    const { routes, check, service } = watchedDeployment(withTunnel);
    routes[`${tunnel}/health`] = status(404);
    routes[`${tunnel}/v1/health_check`] = json({ 'Service Title': 'MicroService' });
    await check();
    expect(service('embedding').state).toBe('up');
  });

  it('ask stock OPEA for nothing of GENIE.AI', async () => {
    const routes = { '*': status(404), '/v1/health_check': json({ 'Service Title': 'ChatQnA' }) };
    const { check, inState, requests } = watchedDeployment({
      routes,
      product: 'opea',
      route: 'direct',
      signIn: null,
    });
    await check();
    expect(inState('up')).toEqual(['chatqna-xeon-backend-server']);
    expect(new Set(requests)).toEqual(new Set(['/v1/health_check', '/v1/statistics']));
  });

  it('miss no gateway at a tunnel to GENIE.AI’s ChatQnA', async () => {
    const routes = { '*': status(404), '/v1/health_check': json({ 'Service Title': 'ChatQnA' }) };
    const { check, inState } = watchedDeployment({ routes, route: 'direct' });
    await check();
    expect(inState('up')).toEqual(['chatqna-xeon-backend-server']);
    expect([...inState('down'), ...inState('unreachable')]).toEqual([]);
  });
});

describe('over time', () => {
  it('does not flap on one miss', async () => {
    const { routes, monitor, history } = watchedDeployment();
    const ok = routes['/api/health'];
    routes['/api/health'] = inTurn(ok, status(502), ok, failure('timed-out'), ok);
    monitor.watch();
    await minutesPass(3);
    const { bars } = history
      .healthHistory('production', 20)
      .services.find(({ service }) => service === 'backend');
    expect(bars.slice(-7).map((bar) => bar.state)).toEqual(Array(7).fill('up'));
  });

  it('backs off from a service that is down, times the outage, and sees its end', async () => {
    const { routes, monitor, timesAsked, headline, service } = watchedDeployment();
    routes[discoveryPath] = status(502);
    monitor.watch();
    await minutesPass(10);
    const before = timesAsked(discoveryPath);
    await minutesPass(10);
    expect(timesAsked(discoveryPath) - before).toBe(5);
    expect(headline().situation).toMatch(/^Keycloak has been down for at least 1[789] minutes\.$/);
    routes[discoveryPath] = soundRoutes()[discoveryPath];
    await minutesPass(2);
    expect(service('keycloak').state).toBe('up');
  });

  it('asks a files route that names no limit as often as any other', async () => {
    const { routes, check, timesAsked, headline } = watchedDeployment();
    await check();
    await check();
    expect(timesAsked('/api/files')).toBe(2);
    routes['/api/files'] = status(502);
    await check();
    expect(headline().situation).toBe('The document repository is down.');
  });

  it('asks a files route with a limit once in five minutes, whoever wants to know', async () => {
    const first = watchedDeployment();
    first.routes['/api/files'] = limitedFiles();
    await first.check();
    await first.check();
    const second = watchedDeployment({ history: first.history });
    await second.check();
    expect([first, second].map((each) => each.timesAsked('/api/files'))).toEqual([1, 0]);
    expect(second.service('document-repository').state).toBe('up');

    first.monitor.watch();
    await minutesPass(60);
    expect(first.timesAsked('/api/files')).toBeGreaterThan(10);
    expect(first.timesAsked('/api/files')).toBeLessThanOrEqual(13);
  });

  it('only suspects a document repository with a limit after its first miss', async () => {
    const { routes, monitor, headline } = watchedDeployment();
    routes['/api/files'] = limitedFiles(503);
    monitor.watch();
    await minutesPass(1);
    expect(headline().situation).toBe('The document repository may be down.');
    await minutesPass(5);
    expect(headline().situation).toMatch(
      /^The document repository has been down for at least [45] min/,
    );
  });

  it.each(['connection-refused', 'connection-dropped'])(
    'takes a closed tunnel (%s) for no outage, and then asks nothing else',
    async (code) => {
      const { routes, check, inState, headline, requests } = watchedDeployment(withTunnel);
      await check();
      for (const path of Object.keys(routes)) routes[path] = failure(code);
      await check();
      expect(headline()).toMatchObject({
        situation: 'The gateway cannot be reached from this computer.',
        label: '1 service unreachable',
        effect: expect.stringContaining('Citizens may not be affected'),
      });
      expect([...inState('up'), ...inState('down')]).toEqual([]);
      requests.length = 0;
      await check();
      expect(requests).toEqual(['/', '/api/health']);

      Object.assign(routes, soundRoutes());
      await check();
      expect(inState('up')).toContain('document-repository');
    },
  );

  it.each([
    [false, 'This computer has no network connection.'],
    [true, 'The gateway cannot be reached from this computer.'],
  ])('blames no service for this computer’s network (online: %s)', async (online, situation) => {
    const { check, headline, inState, monitor } = watchedDeployment({
      routes: { '*': failure('host-not-found') },
      online,
    });
    await check();
    expect(headline().situation).toBe(situation);
    expect(inState('unreachable')).toEqual(['nginx']);
    expect(inState('down')).toEqual([]);
    expect(JSON.stringify(monitor.report())).not.toContain('genie.example');
  });

  it('claims nothing for the time that the computer slept', async () => {
    const { routes, check, inState, headline } = watchedDeployment();
    routes[discoveryPath] = status(502);
    await check();
    expect(headline().situation).toBe('Keycloak is down.');
    vi.setSystemTime(Date.now() + 8 * 3_600_000);
    await check();
    expect(headline().situation).toBe('Keycloak is down.');
    vi.setSystemTime(Date.now() + 8 * 3_600_000);
    expect([...inState('up'), ...inState('down')]).toEqual([]);
  });

  it('shares one further round among all who ask during a round', async () => {
    const { check, timesAsked } = watchedDeployment();
    await Promise.all([check(), check(), check(), check()]);
    expect(timesAsked('/api/health')).toBe(2);
  });

  it('leaves no timer once it is stopped', async () => {
    const { monitor, stop } = watchedDeployment();
    monitor.watch();
    await minutesPass(1);
    stop();
    expect(vi.getTimerCount()).toBe(0);
  });
});
