import type { Step } from '#contract/cause';
import { definePhrases, firstFew, type Words } from '#contract/phrase';
import { candidatesFor, isAbout } from './candidates';
import type { Cited } from './citations';
import type { Enquiry } from './enquiry';
import type { Topic } from './topic';

const says = definePhrases('searchStep', {
  sent: 'The server sent this passage to the model.',
  otherPassages: 'The search returned other passages of this document, but not this one.',
  cited: 'The answer cites this document. The server did not say which passages the model saw.',
  others: 'The search returned {names}, but not this document.',
  nothing: 'The search returned nothing. A search that fails looks the same from outside.',
  tooLong: 'The reranker refused its input as too long, so the search returned nothing.',
  outage: 'The search failed, by a line in the servers’ log of this turn.',
  outageNearby:
    'A search failed at that time, by the servers’ log. The line may belong to another citizen’s question.',
  silent: 'This deployment does not say what its search returned.',
});

/** A line of the servers' log that says that a search failed. */
export interface SearchOutage {
  joinedBy: 'trace' | 'time';
}

export interface SearchStep extends Step {
  /** The search broke down, and so ranked nothing. */
  brokeDown: boolean;
}

export function searchStep(
  { turn: { envelope }, fact }: Enquiry,
  topic: Topic,
  documentId: string,
  cited: readonly Cited[],
  outage: SearchOutage | null,
): SearchStep {
  const step = (result: Step['result'], evidence: Words, inferred: boolean, brokeDown = false) =>
    ({ id: 'search', result, evidence, inferred, brokeDown }) as const;
  if (!envelope) return step('unknown', says.silent, true);
  const own = cited.filter((each) => each.documentId === documentId);
  if (own.length > 0) {
    const sent = own.flatMap((each) => each.sent ?? []);
    if (sent.length < own.length) return step('passed', says.cited, true);
    // What the server sends has lost its headings, so it need only be about nothing else.
    const hasFact = candidatesFor(fact, topic, sent).some(
      (each) => isAbout(each) || !each.relevance.hasOwnSubject,
    );
    return hasFact ? step('passed', says.sent, false) : step('failed', says.otherPassages, false);
  }
  if (outage && (cited.length === 0 || outage.joinedBy === 'trace')) {
    const byTime = outage.joinedBy === 'time';
    return step('failed', byTime ? says.outageNearby : says.outage, byTime, true);
  }
  if (envelope.abstentionReason === 'reranker_input_too_long')
    return step('failed', says.tooLong, false, true);
  if (cited.length === 0) return step('failed', says.nothing, true);
  return step(
    'failed',
    says.others({ names: firstFew([...new Set(cited.map(({ name }) => name))]) }),
    false,
  );
}
