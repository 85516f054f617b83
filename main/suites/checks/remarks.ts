import { definePhrases, type Words } from '#contract/phrase';
import type { Symptom } from '#contract/suite-run';

/** Each follows a count of questions: "3 questions lost Fees 2026.xlsx". */
export const summaries = definePhrases('symptom', {
  unjudged: 'could not be judged: {reason}',
  incomplete: 'did not complete ({code})',
  fault: 'had the fault {code}',
  uncited: 'did not cite {source}',
  lost: 'lost {source}',
  lacked: 'lacked “{phrase}”',
  contained: 'contained “{phrase}”',
  unconfident: 'had too low a confidence',
  language: 'came back in {found}, not {wanted}',
  slow: 'started too slowly',
  unabstained: 'did not abstain',
  unanswered: 'got no answer',
  sourceless: 'had no sources',
  referenceFigures: 'lacked figures of the reference answer',
  unsupported: 'had figures that are in no source',
  changedFigure: 'changed {before} to {now}',
  droppedFigure: 'dropped {before}',
  outage: 'met an outage',
  unfinished: 'did not get all repeats',
});

/** One thing that is not as it should be with an answer. */
export interface Remark {
  symptom: Symptom;
  detail: Words;
}

/** `subject` tells symptoms of one kind apart: a source's name, a phrase, a code. */
export const remark = (
  kind: keyof typeof summaries,
  subject: string,
  summary: Words,
  detail: Words,
): Remark => ({ symptom: { id: `${kind}:${subject}`, summary }, detail });
