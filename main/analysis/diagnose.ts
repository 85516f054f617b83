import type { Finding } from '#contract/finding';
import type { Evidence, Rule } from './findings/rule';
import { abstained } from './findings/abstained';
import { blankRun } from './findings/blank-run';
import { buffered } from './findings/buffered';
import { confidenceMismatch } from './findings/confidence-mismatch';
import { envelopeDuplicate } from './findings/envelope-duplicate';
import { envelopeInvalid } from './findings/envelope-invalid';
import { envelopeMissing } from './findings/envelope-missing';
import { envelopeNotLast } from './findings/envelope-not-last';
import { filterIgnored } from './findings/filter-ignored';
import { frameUndecodable } from './findings/frame-undecodable';
import { garbledText } from './findings/garbled-text';
import { groundedMismatch } from './findings/grounded-mismatch';
import { llmJsonLeak } from './findings/llm-json-leak';
import { longPause } from './findings/long-pause';
import { lowRating } from './findings/low-rating';
import { markerLeak } from './findings/marker-leak';
import { markupChangesText } from './findings/markup-changes-text';
import { maybeTruncated } from './findings/maybe-truncated';
import { mixedLanguage } from './findings/mixed-language';
import { noAnswer } from './findings/no-answer';
import { notGrounded } from './findings/not-grounded';
import { promptLeak } from './findings/prompt-leak';
import { queryTranslationFailed } from './findings/query-translation-failed';
import { reasoningLeak } from './findings/reasoning-leak';
import { repetition } from './findings/repetition';
import { slowAnswer } from './findings/slow-answer';
import { slowStart } from './findings/slow-start';
import { sourcesLost } from './findings/sources-lost';
import { tokenLeak } from './findings/token-leak';
import { translationChangedFigure } from './findings/translation-changed-figure';
import { translationFailed } from './findings/translation-failed';
import { weakGrounding } from './findings/weak-grounding';
import { wrongLanguage } from './findings/wrong-language';

/** In order of rank: faults, warnings, minor findings; and a cause before its symptoms. */
export const rules: readonly Rule[] = [
  llmJsonLeak,
  markerLeak,
  reasoningLeak,
  tokenLeak,
  promptLeak,
  repetition,
  garbledText,
  translationChangedFigure,
  translationFailed,
  envelopeInvalid,
  groundedMismatch,
  confidenceMismatch,
  envelopeMissing,
  queryTranslationFailed,
  sourcesLost,
  abstained,
  notGrounded,
  filterIgnored,
  weakGrounding,
  noAnswer,
  wrongLanguage,
  mixedLanguage,
  markupChangesText,
  frameUndecodable,
  maybeTruncated,
  envelopeNotLast,
  envelopeDuplicate,
  buffered,
  slowStart,
  longPause,
  slowAnswer,
  lowRating,
  blankRun,
];

export const diagnose = (turn: Evidence): Finding[] =>
  rules.flatMap((rule) => {
    const { code, severity, basis, owner } = rule;
    const hit = rule.find(turn);
    return hit ? { code, severity, basis, owner, ...hit } : [];
  });
