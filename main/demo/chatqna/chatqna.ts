import type { Span } from '../monitoring/span';
import type { Stack } from '../stack';
import { translateAnswer } from '../translation/translator';
import type { ChatRequest } from './chat-request';
import { buildEnvelope, type WireEnvelope } from './envelope';
import { generate } from './generation';
import { orchestrate } from './orchestrator';

export interface Answer {
  text: string;
  language: string;
  envelope: WireEnvelope;
}

export interface AskOptions {
  /** The caller's span. */
  parent: Span;
  queryId?: string;
  /** Called when ChatQnA would send its headers. A failure after that cuts the stream. */
  onStart?: () => void;
  onToken?: (token: string) => void;
}

/** The pipeline behind both routes. */
export function askChatQna(stack: Stack, request: ChatRequest, options: AskOptions) {
  const { parent, queryId, onStart, onToken } = options;
  const { telemetry } = stack;

  async function answer(span: Span): Promise<Answer> {
    const grounding = await telemetry.countChat(() =>
      span.run('chatqna.orchestrate', (orchestration) => {
        if (queryId) orchestration.set({ 'genie.query_id': queryId });
        return orchestrate(stack, request, orchestration);
      }),
    );
    onStart?.();
    const text = await span.run('llm.invoke', (invocation) =>
      generate(stack, request, grounding, invocation, (token) => onToken?.(token)),
    );
    const envelope = await buildEnvelope(stack, request, grounding);
    const { abstentionReason, language } = grounding;
    span.mark('chatqna.stream_outcome', {
      'retrieval.confidence': envelope.retrieval_confidence_score,
      'answer.is_grounded': envelope.is_grounded,
      'answer.abstained': abstentionReason !== undefined,
      ...(abstentionReason && { 'answer.abstention_reason': abstentionReason }),
    });
    return { text, language, envelope };
  }

  return telemetry
    .time('chatqna-xeon-backend-server', () =>
      parent.in('genieai-chatqna').run('POST /v1/chatqna', answer),
    )
    .catch((error: unknown) => {
      telemetry.log('ERROR', 'genieai-chatqna', `The pipeline failed: ${String(error)}`);
      throw error;
    });
}

/** The reply when not streaming, which ChatQnA translates by itself. */
export async function wholeReply(stack: Stack, { text, language, envelope }: Answer) {
  if (language === 'EN') return { response: text, metadata: envelope };
  const translation = await translateAnswer(stack, text, language);
  return {
    response: translation ?? text,
    metadata: { ...envelope, translation_status: translation === null ? 'failed' : 'ok' },
  };
}
