// Stands in for GENIE.AI's backend. It checks tokens as that does: signature, issuer and expiry.
import { createRemoteJWKSet, jwtVerify } from 'jose';
import { json } from 'node:stream/consumers';

const source = { document_id: 'f-1', document_name: 'Guide.pdf', url: '', score: 0.9 };

async function chat(request, response, claims) {
  const { messages } = await json(request);
  const frames = [
    { type: 'chunk', content: `Hello ${claims.preferred_username}, ` },
    { type: 'chunk', content: `this is the answer to message ${messages.length}.` },
    { type: 'metadata', source_documents: [source], confidence_score: 0.9, is_grounded: true },
    { type: 'done', queryId: '1' },
  ];
  response.setHeader('content-type', 'text/event-stream');
  response.end(frames.map((frame) => `data: ${JSON.stringify(frame)}\n\n`).join(''));
}

const replies = {
  '/api/services/categories': [{ name: 'Identity', children: ['Renew a card'] }],
  '/api/admin/queries/inspect': {
    success: true,
    data: { queries: [], pagination: { total: 0, limit: 50, offset: 0, pages: 0, currentPage: 1 } },
  },
};

export function backendStandIn(keycloakOrigin: string) {
  const realmPath = '/auth/realms/genie';
  const keys = createRemoteJWKSet(
    new URL(`${keycloakOrigin}${realmPath}/protocol/openid-connect/certs`),
    { timeoutDuration: 60_000 },
  );
  const backend = {
    /** Makes tokens expire here before the console expects them to. */
    clockAheadSeconds: 0,
    /** The token of each question that was answered. */
    askedWith: [],

    async handle(request, response) {
      const reply = (status, body) =>
        response
          .writeHead(status, { 'content-type': 'application/json' })
          .end(JSON.stringify(body));
      const [path] = request.url.split('?');
      if (path === '/api/health') return reply(200, { status: 'ok' });

      const { authorization = '', host, 'x-forwarded-proto': scheme } = request.headers;
      const token = authorization.replace('Bearer ', '');
      const { payload: claims, code } = await jwtVerify(token, keys, {
        issuer: `${scheme}://${host}${realmPath}`,
        currentDate: new Date(Date.now() + backend.clockAheadSeconds * 1000),
      }).catch((error) => ({ code: error.code }));
      if (!claims)
        return reply(401, {
          error: code === 'ERR_JWT_EXPIRED' ? 'TOKEN_EXPIRED' : 'TOKEN_INVALID',
        });

      if (path.startsWith('/api/admin/') && !claims.realm_access.roles.includes('admin'))
        return reply(403, { error: 'FORBIDDEN' });
      if (path !== '/api/queries/stream')
        return path in replies ? reply(200, replies[path]) : reply(404, { error: 'NOT_FOUND' });
      backend.askedWith.push({ token, ...claims });
      await chat(request, response, claims);
    },
  };
  return backend;
}
