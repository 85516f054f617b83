import type { DemoFault } from '#contract/demo';
import { internalError } from '../http/replies';
import type { Span } from '../monitoring/span';
import type { Stack } from '../stack';
import type { ChatRequest } from './chat-request';
import { modelId, tokensFor } from './model';
import type { Grounding } from './orchestrator';

function delayBefore(position: number, middle: number, fault: DemoFault): number {
  if (position === 0) return fault === 'slow' ? 9500 : fault === 'buffered' ? 2500 : 150;
  if (position === middle && fault === 'long-pause') return 6500;
  // Uneven like a model's, yet the same on every run.
  return 18 + ((position * 7) % 5) * 9;
}

/** Hands out the model's tokens as they come, and returns their whole text. */
export async function generate(
  stack: Stack,
  request: ChatRequest,
  { passages, language }: Grounding,
  span: Span,
  onToken: (token: string) => void,
): Promise<string> {
  const { fault } = stack.switches;
  const files = passages.map(({ file }) => file);
  const whole = tokensFor(files, fault, language);
  const tokens = whole.slice(0, request.max_tokens);
  const middle = Math.ceil(tokens.length / 2);
  span.set({
    'llm.model': modelId,
    'llm.request.temperature': request.temperature,
    'llm.request.top_p': request.top_p,
    'llm.request.max_tokens': request.max_tokens,
  });

  for (const [position, token] of tokens.entries()) {
    await stack.wait(delayBefore(position, middle, fault));
    const isCut = fault === 'cut' && position === middle;
    if (isCut || !stack.switches.isRunning('vllm')) throw internalError();
    if (fault !== 'buffered') onToken(token);
  }
  if (fault === 'buffered') for (const token of tokens) onToken(token);

  span.set({
    'llm.usage.completion_tokens': tokens.length,
    'llm.finish_reason': tokens.length < whole.length ? 'length' : 'stop',
  });
  return tokens.join('');
}
