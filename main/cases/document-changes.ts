import { uniqBy } from 'es-toolkit';
import type { Explanation } from '#contract/cause';
import type { IndexedDocument } from '#contract/documents';
import { definePhrases, type Words } from '#contract/phrase';
import type { KnowledgeBase } from '../documents/knowledge-base';

const says = definePhrases('documentChange', {
  gone: '{name} has been removed.',
  back: '{name} is in the knowledge base again.',
  status: '{name} now has the status “{status}”.',
  content: 'The content of {name} has changed.',
  ingested: '{name} has been ingested again.',
  labels: 'The labels of {name} have changed.',
});

type Condition = Pick<IndexedDocument, 'state' | 'status' | 'labels' | 'ingestedAt' | 'version'>;

export interface SeenDocument {
  id: string;
  name: string;
  /** Null where the knowledge base did not have it. */
  condition: Condition | null;
}

/** Where a case was last judged, and its documents as they were then. */
export interface Sighting {
  deploymentId: string;
  address: string;
  documents: SeenDocument[];
}

type Index = Pick<KnowledgeBase, 'document'>;

/** The documents with the right and the wrong value, as they were when the case was last judged. */
export const seenDocumentsOf = ({
  sighting,
  explanation: { right, wrong },
}: {
  sighting: Sighting | null;
  explanation: Explanation;
}): SeenDocument[] =>
  sighting?.documents ??
  uniqBy(
    [right, wrong].flatMap((quoted) =>
      quoted?.document
        ? { id: quoted.documentId, name: quoted.documentName, condition: quoted.document }
        : [],
    ),
    ({ id }) => id,
  );

export const asIndexed = (seen: SeenDocument[], index: Index): Promise<SeenDocument[]> =>
  Promise.all(
    seen.map(async ({ id, name }) => {
      const now = await index.document(id);
      if (!now) return { id, name, condition: null };
      const { state, status, labels, ingestedAt, version } = now;
      return { id, name, condition: { state, status, labels, ingestedAt, version } };
    }),
  );

function changeOf({ name, condition: was }: SeenDocument, now: Condition | null): Words | null {
  if (!was || !now) return was ? says.gone({ name }) : now && says.back({ name });
  if (now.state !== was.state) return says.status({ name, status: now.status ?? now.state });
  if (now.version !== was.version) return says.content({ name });
  if (now.ingestedAt !== was.ingestedAt) return says.ingested({ name });
  const sameLabels = now.labels.toSorted().join('\n') === was.labels.toSorted().join('\n');
  return sameLabels ? null : says.labels({ name });
}

/** By what the index holds now. It contacts nobody. */
export async function documentChanges(
  seen: SeenDocument[],
  index: Index,
  /** An index that was cleared, or never made, lacks documents that are still there. */
  isWhole: () => Promise<boolean>,
): Promise<Words[]> {
  const changes: Words[] = [];
  for (const before of seen) {
    const now = await index.document(before.id);
    const change = changeOf(before, now);
    if (change && (now || (await isWhole()))) changes.push(change);
  }
  return changes;
}
