import { definePhrases } from '#contract/phrase';
import { noChatPage, type Preset } from '#contract/service';

/** What a citizen's browser talks to. */
export const frontServices: Preset[] = [
  {
    name: 'nginx',
    ...definePhrases('genie-nginx', {
      label: 'Gateway',
      subject: 'The gateway',
      effect: 'Citizens cannot reach the service at all.',
    }),
    role: 'gateway',
    port: 443,
    needs: ['kong', 'frontend', 'keycloak'],
    onMap: true,
    impact: 'outage',
  },
  {
    name: 'kong',
    ...definePhrases('genie-kong', {
      label: 'Kong',
      subject: 'Kong',
      effect: 'Citizens can open the page, but every question fails.',
    }),
    role: 'router',
    otelNames: ['kong-gateway'],
    port: 8001,
    probePath: '/status',
    needs: ['backend', 'postgres'],
    impact: 'outage',
  },
  {
    name: 'frontend',
    ...definePhrases('genie-frontend', { label: 'Web app', subject: 'The web app' }),
    role: 'web-app',
    port: 8090,
    probePath: '/health',
    needs: [],
    ...noChatPage,
  },
  {
    name: 'backend',
    ...definePhrases('genie-backend', {
      label: 'Backend',
      subject: 'The backend',
      effect: 'Citizens can open the page, but every question fails.',
    }),
    role: 'backend',
    otelNames: ['genie-backend', 'backend'],
    port: 3000,
    probePath: '/api/health',
    needs: [
      'chatqna-xeon-backend-server',
      'arango-vector-db',
      'redis-cache',
      'keycloak',
      'vllm-translation-guardrail',
    ],
    onMap: true,
    impact: 'outage',
  },
  {
    name: 'keycloak',
    ...definePhrases('genie-keycloak', {
      label: 'Keycloak',
      subject: 'Keycloak',
      effect: 'Citizens cannot sign in, and those who have are shut out when their token expires.',
    }),
    role: 'sign-in',
    port: 8080,
    needs: ['postgres'],
    onMap: true,
    impact: 'outage',
  },
];
