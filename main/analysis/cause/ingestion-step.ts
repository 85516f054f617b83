import type { Step } from '#contract/cause';
import { isRetrievable, type IndexedDocument, type IngestionLog } from '#contract/documents';
import { quantity } from '#contract/format';
import { definePhrases, sentences, type Words } from '#contract/phrase';

const says = definePhrases('ingestionStep', {
  folder: 'A folder does not say what the deployment has ingested.',
  odd: 'The console does not know the status “{status}”.',
  conceptsOnly: 'The deployment searches only concepts, and never its files.',
  status: 'Its status is “{status}”.',
  logged: 'Its log says: “{line}”',
  uploadedLater: 'It was uploaded on {date}, after the question.',
  ingestedLater: 'It was ingested on {date}, after the question.',
  retracted: 'It was retracted on {date}.',
  retractedLater: 'It was retracted only on {date}, after the question.',
  ingested: 'It was ingested on {date}.',
  warnings: 'It was ingested with warnings, so this passage may be missing.',
  undated: 'The times are not known, so its present status stands in.',
});

interface Circumstances {
  askedAt: number | null;
  searchesFiles: boolean;
  log: IngestionLog | null;
}

export function ingestionStep(
  document: IndexedDocument,
  { askedAt, searchesFiles, log }: Circumstances,
): Step {
  const { state, status, uploadedAt, ingestedAt, retractedAt, kind } = document;
  const step = (result: Step['result'], evidence: Words, inferred = false): Step => ({
    id: 'ingested',
    result,
    evidence,
    inferred,
  });
  const isLater = (time: number | null): time is number =>
    time !== null && askedAt !== null && time > askedAt;
  if (status === null) return step('unknown', says.folder, true);
  if (!searchesFiles && kind === 'file') return step('failed', says.conceptsOnly);
  if (state === 'unknown') return step('unknown', says.odd({ status }), true);
  if (state === 'retracted') {
    if (retractedAt === null)
      return step('failed', sentences(says.status({ status }), says.undated), true);
    const date = quantity('dateAndTime', retractedAt);
    if (!isLater(retractedAt)) return step('failed', says.retracted({ date }), askedAt === null);
    if (!isLater(ingestedAt ?? uploadedAt)) return step('passed', says.retractedLater({ date }));
  } else if (!isRetrievable(state)) {
    const line =
      document.concept?.error ??
      log?.lines.findLast(({ level }) => level.toUpperCase() === 'ERROR')?.message;
    return step(
      'failed',
      sentences(says.status({ status }), line && says.logged({ line: line.slice(0, 300) })),
    );
  }
  if (isLater(uploadedAt))
    return step('failed', says.uploadedLater({ date: quantity('dateAndTime', uploadedAt) }));
  // A document that was retracted in between may have been ingested once before.
  if (isLater(ingestedAt))
    return step(
      'failed',
      says.ingestedLater({ date: quantity('dateAndTime', ingestedAt) }),
      isLater(retractedAt),
    );
  if (state === 'incomplete') return step('passed', says.warnings, true);
  if (document.ingestedAt === null || askedAt === null)
    return step('passed', sentences(says.status({ status }), says.undated), true);
  return step('passed', says.ingested({ date: quantity('dateAndTime', document.ingestedAt) }));
}
