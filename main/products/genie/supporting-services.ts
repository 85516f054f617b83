import { definePhrases } from '#contract/phrase';
import { noIngestion, opeaProbe, type Preset } from '#contract/service';

const offChatPath = {
  impact: 'none',
  ...definePhrases('off-chat-path', {
    effect: 'Citizens notice nothing: the chat does not use it.',
  }),
} as const;

const noMonitoring = {
  impact: 'none',
  ...definePhrases('no-monitoring', {
    effect: 'Citizens notice nothing, but monitoring has a gap.',
  }),
} as const;

/** Stores, ingestion and monitoring, which no question passes through. */
export const supportingServices: Preset[] = [
  {
    name: 'postgres',
    ...definePhrases('genie-postgres', {
      label: 'PostgreSQL',
      subject: 'PostgreSQL',
      effect: 'Citizens cannot sign in.',
    }),
    port: 5432,
    needs: [],
    impact: 'outage',
  },
  {
    name: 'redis-cache',
    ...definePhrases('genie-redis-cache', {
      label: 'Redis',
      subject: 'Redis',
      effect: 'Citizens may find the service slower.',
    }),
    port: 6379,
    needs: [],
    impact: 'unknown',
  },
  {
    name: 'dataprep-arango-service',
    ...definePhrases('genie-dataprep-arango-service', {
      label: 'Data preparation',
      subject: 'Data preparation',
    }),
    type: 'DATAPREP',
    otelNames: ['genieai-dataprep'],
    port: 5000,
    ...opeaProbe,
    needs: ['arango-vector-db', 'tei', 'vllm', 'keycloak', 'document-repository', 'backend'],
    ...noIngestion,
  },
  {
    name: 'clamav',
    ...definePhrases('genie-clamav', { label: 'ClamAV', subject: 'ClamAV' }),
    port: 3310,
    needs: [],
    ...noIngestion,
  },
  {
    name: 'textgen',
    ...definePhrases('genie-textgen', {
      label: 'Text generation',
      subject: 'The text generation service',
    }),
    type: 'LLM',
    port: 9000,
    ...opeaProbe,
    needs: ['vllm'],
    ...offChatPath,
  },
  {
    name: 'translation',
    ...definePhrases('genie-translation', {
      label: 'Translation',
      subject: 'The translation service',
    }),
    type: 'TRANSLATOR',
    port: 8888,
    ...opeaProbe,
    needs: ['vllm-translation-guardrail'],
    ...offChatPath,
  },
  {
    name: 'guardrail',
    ...definePhrases('genie-guardrail', {
      label: 'Guardrail',
      subject: 'The guardrail',
      effect: 'Citizens’ questions may fail, or go unchecked.',
    }),
    type: 'GUARDRAIL',
    port: 9090,
    ...opeaProbe,
    needs: [],
    disabled: true,
    impact: 'unknown',
  },
  {
    name: 'grafana',
    ...definePhrases('genie-grafana', { label: 'Grafana', subject: 'Grafana' }),
    role: 'grafana',
    port: 3000,
    probePath: '/api/health',
    needs: ['victoriametrics', 'victorialogs', 'victoriatraces', 'keycloak'],
    ...noMonitoring,
  },
  {
    name: 'victoriametrics',
    ...definePhrases('genie-victoriametrics', {
      label: 'Metrics store',
      subject: 'VictoriaMetrics',
    }),
    port: 8428,
    probePath: '/health',
    needs: [],
    ...noMonitoring,
  },
  {
    name: 'victorialogs',
    ...definePhrases('genie-victorialogs', { label: 'Log store', subject: 'VictoriaLogs' }),
    port: 9428,
    probePath: '/health',
    needs: [],
    ...noMonitoring,
  },
  {
    name: 'victoriatraces',
    ...definePhrases('genie-victoriatraces', { label: 'Trace store', subject: 'VictoriaTraces' }),
    port: 10428,
    probePath: '/-/healthy',
    needs: [],
    ...noMonitoring,
  },
  {
    name: 'otel-collector',
    ...definePhrases('genie-otel-collector', {
      label: 'Collector',
      subject: 'The OpenTelemetry collector',
    }),
    port: 13133,
    probePath: '/',
    needs: [],
    ...noMonitoring,
  },
];
