import type { Finding } from '#contract/finding';
import type { Check, Evidence } from './findings/check';
import { abstained } from './findings/abstained';
import { blankRun } from './findings/blank-run';
import { confidenceMismatch } from './findings/confidence-mismatch';
import { envelopeDuplicate } from './findings/envelope-duplicate';
import { envelopeInvalid } from './findings/envelope-invalid';
import { envelopeNotLast } from './findings/envelope-not-last';
import { frameUndecodable } from './findings/frame-undecodable';
import { groundedMismatch } from './findings/grounded-mismatch';
import { llmJsonLeak } from './findings/llm-json-leak';
import { markerLeak } from './findings/marker-leak';
import { notGrounded } from './findings/not-grounded';
import { repetition } from './findings/repetition';
import { translationFailed } from './findings/translation-failed';
import { weakGrounding } from './findings/weak-grounding';

/** In order of rank: faults, warnings, minor findings; and a cause before its symptoms. */
const checks: Check[] = [
  llmJsonLeak,
  markerLeak,
  repetition,
  translationFailed,
  envelopeInvalid,
  groundedMismatch,
  confidenceMismatch,
  abstained,
  notGrounded,
  weakGrounding,
  frameUndecodable,
  envelopeNotLast,
  envelopeDuplicate,
  blankRun,
];

export const diagnose = (turn: Evidence): Finding[] => checks.flatMap((check) => check(turn) ?? []);
