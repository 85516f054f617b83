import { savedHealthSchema } from '#contract/health';
import { traceSchema } from '#contract/telemetry';
import { seconds } from '#contract/format';
import { counted } from '#contract/wording';
import { word } from '#contract/word';
import { detail, table, type Block } from './blocks';

// An imported attachment may have any shape. One that is not understood travels in the bundle only.

export function healthBlocks(attachment: unknown): Block[] {
  const { data: health } = savedHealthSchema.safeParse(attachment);
  if (!health) return [];
  const { cause, effect, tone } = health.headline;
  const rows = health.services.map(({ service, state, suspected, evidence }) => [
    service,
    suspected ? `${state} (suspected)` : state,
    word(evidence),
  ]);
  return [
    { kind: 'sentence', lead: 'Health at the time:', text: `${word(cause)} ${word(effect)}`, tone },
    ...detail('Services', table(['Service', 'State', 'Evidence'], rows)),
  ];
}

export function traceBlocks(attachment: unknown): Block[] {
  const { data: trace } = traceSchema.safeParse(attachment);
  if (!trace) return [];
  const failed = trace.spans.filter((span) => span.failed);
  const places = [...new Set(failed.map(({ service }) => service))].join(', ');
  const text = `${counted(trace.spans.length, 'span')}; ${places ? `${failed.length} failed, in ${places}` : 'none failed'}.`;
  const rows = trace.spans.map((span) => [
    span.service,
    span.name,
    seconds(span.startMs),
    seconds(span.durationMs),
    span.failed ? 'failed' : 'fine',
  ]);
  return [
    { kind: 'sentence', lead: 'Trace:', text },
    ...detail('Spans', table(['Service', 'Span', 'Start', 'Duration', 'Result'], rows)),
  ];
}
