import type { ServiceFacts } from './health';
import type { ServiceType } from './monitoring';
import { definePhrases, type Words } from './phrase';

/** The part that a service plays, by which probes and answers speak of it in any preset. */
export type Role =
  | 'gateway'
  | 'router'
  | 'web-app'
  | 'backend'
  | 'sign-in'
  | 'chatqna'
  | 'embedding'
  | 'embedding-model'
  | 'retriever'
  | 'reranker'
  | 'reranker-model'
  | 'model'
  | 'translator'
  | 'documents'
  | 'database'
  | 'grafana';

/** How much citizens lose while a service is down, the most first. */
export const impacts = ['outage', 'degraded', 'unknown', 'none'] as const;

export interface Preset extends Omit<ServiceFacts, 'onMap' | 'added' | 'settings'> {
  /** How a sentence begins with it. */
  subject: Words;
  type?: ServiceType;
  role?: Role;
  impact: (typeof impacts)[number];
  /** Built on OPEA's microservice class, so it may tell its version and statistics. */
  opea?: true;
  onMap?: boolean;
  /** Not deployed unless the user says so. */
  disabled?: true;
}

export type Service = Preset & ServiceFacts;

export const noAnswers = {
  impact: 'outage',
  ...definePhrases('no-answers', { effect: 'Citizens get an error instead of an answer.' }),
} as const;

export const noIngestion = {
  impact: 'none',
  ...definePhrases('no-ingestion', {
    effect: 'Citizens notice nothing, but no new document can be ingested.',
  }),
} as const;

export const emptyAnswers = {
  impact: 'outage',
  ...definePhrases('empty-answers', { effect: 'Citizens get an error, or an empty answer.' }),
} as const;

export const noChatPage = {
  impact: 'outage',
  ...definePhrases('no-chat-page', { effect: 'Citizens cannot open the chat page.' }),
} as const;

export const opeaProbe = { probePath: '/health', opea: true } as const;
