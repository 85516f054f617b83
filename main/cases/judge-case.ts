import { definePhrases, sentences, type Words } from '#contract/phrase';
import { problemOf, refuse } from '#contract/problem';
import type { Causes, Subject } from '../causes/causes';
import type { Connection } from '../deployment/connection';
import type { Documents } from '../documents/documents';
import type { KnowledgeBase } from '../documents/knowledge-base';
import { askAgain, type AskingAgain } from './ask-again';
import { conclude, type Conclusion } from './conclude';
import { asIndexed, seenDocumentsOf, type SeenDocument } from './document-changes';
import { expectationOf } from './expectation';
import type { StoredCase } from './store/case-rows';
import type { CaseStore } from './store/case-tables';

const says = definePhrases('judgeCase', {
  gone: 'The case is no longer here.',
  pickAnother: 'Pick another.',
  notAsked: 'It was not asked, since the deployment had just failed for another case.',
});

export interface JudgingParts {
  store: { cases: CaseStore; pacing: AskingAgain['store'] };
  turns: AskingAgain['turns'];
  causes: Pick<Causes, 'find'>;
  documents: Pick<Documents, 'ofConnection'>;
}

/** What the cases that are verified together share of a deployment. */
export interface Visit {
  connect: () => Promise<Connection>;
  outage: Words | null;
}

export interface Judging extends JudgingParts, Pick<AskingAgain, 'signal' | 'rate' | 'onProgress'> {
  visit: Visit;
  /** In the place of the deployment's own documents. */
  base?: KnowledgeBase;
}

interface Judged extends Conclusion {
  answersIn: string | null;
  /** As they are now, which later changes are told from. */
  documents: SeenDocument[];
}

async function asTheyAre(seen: SeenDocument[], base: KnowledgeBase, signal: AbortSignal) {
  await base.readCited(
    seen.map(({ id, name }) => ({ id, name })),
    signal,
  );
  return asIndexed(seen, base);
}

/** Asks a case again and, where an answer is wrong, finds the step that fails now. */
export async function judgeCase(
  held: StoredCase,
  subject: Subject,
  judging: Judging,
): Promise<Judged> {
  const { store, causes, visit, signal } = judging;
  const seen = seenDocumentsOf(held);
  const unasked = (detail: Words): Judged => ({
    ...{ state: 'unjudged', right: 0, judged: 0, failure: null, detail },
    ...{ answersIn: null, documents: seen },
  });
  if (visit.outage) return unasked(sentences(says.notAsked, visit.outage));
  let connection: Connection;
  try {
    connection = await visit.connect();
  } catch (error) {
    const { message, nextStep } = problemOf(error);
    return unasked(sentences(message, nextStep));
  }

  async function requireWanted() {
    if (!(await store.cases.storedCase(held.turnId)))
      refuse('case-missing', says.gone, says.pickAnother);
  }
  const expected = expectationOf(held, subject.turn);
  const answers = await askAgain(subject, expected, {
    ...judging,
    store: store.pacing,
    connection,
    requireWanted,
  });
  if (answers.isOutage) visit.outage = answers.hindrance;

  const base = judging.base ?? judging.documents.ofConnection(connection);
  // The selected words and the picked passage belong to the first answer, and to the documents as they were.
  const complaint = { ...held.explanation.complaint, wrongText: '', passage: null };
  const conclusion = await conclude(answers, (turn) =>
    causes.find(turn, complaint, { base, connect: visit.connect, signal }).catch(() => null),
  );
  const documents =
    conclusion.state === 'unjudged' ? seen : await asTheyAre(seen, base, signal).catch(() => seen);
  return { ...conclusion, answersIn: answers.sessionId, documents };
}
