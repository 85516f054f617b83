import type { Trace } from '#contract/telemetry';
import { redactValue } from '../analysis/redaction/redact-json';
import { Redactor } from '../analysis/redaction/redactor';

/** Instrumentation may copy a request's headers or address into a span, a token with them. */
export const maskCredentials = (trace: Trace) =>
  redactValue(trace, new Redactor({ redact: false, words: [] }));
