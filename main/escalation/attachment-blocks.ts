import { stateWords, savedHealthSchema } from '#contract/health';
import { traceSchema } from '#contract/telemetry';
import { seconds } from '#contract/format';
import { t, word } from '#contract/word';
import { detail, table, type Block } from './blocks';

// An imported attachment may have any shape. One that is not understood travels in the bundle only.

export function healthBlocks(attachment: unknown): Block[] {
  const { data: health } = savedHealthSchema.safeParse(attachment);
  if (!health) return [];
  const { cause, effect, tone } = health.headline;
  const rows = health.services.map(({ service, state, suspected, evidence }) => [
    service,
    suspected ? t('{state} (suspected)', { state: stateWords[state] }) : word(stateWords[state]),
    word(evidence),
  ]);
  return [
    {
      kind: 'sentence',
      lead: t('Health at the time:'),
      text: `${word(cause)} ${word(effect)}`,
      tone,
    },
    ...detail(t('Services'), table([t('Service'), t('State'), t('Evidence')], rows)),
  ];
}

export function traceBlocks(attachment: unknown): Block[] {
  const { data: trace } = traceSchema.safeParse(attachment);
  if (!trace) return [];
  const failed = trace.spans.filter((span) => span.failed);
  const places = [...new Set(failed.map(({ service }) => service))].join(', ');
  const count = trace.spans.length;
  const text = places
    ? t('{count, plural, one {# span} other {# spans}}; {failed} failed, in {places}.', {
        count,
        failed: failed.length,
        places,
      })
    : t('{count, plural, one {# span} other {# spans}}; none failed.', { count });
  const rows = trace.spans.map((span) => [
    span.service,
    span.name,
    seconds(span.startMs),
    seconds(span.durationMs),
    span.failed ? t('failed') : t('fine'),
  ]);
  return [
    { kind: 'sentence', lead: t('Trace:'), text },
    ...detail(
      t('Spans'),
      table([t('Service'), t('Span'), t('Start'), t('Duration'), t('Result')], rows),
    ),
  ];
}
