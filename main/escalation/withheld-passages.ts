import { causeAttachment } from '#contract/cause';
import { savedExplanation } from '#contract/saved-cause';
import { savedSupport, supportAttachment } from '#contract/saved-support';
import type { DecodedTurn } from '#contract/turn';
import { word } from '#contract/word';
import { asksForPassages } from '../protocol/chat-request';

type Attachments = Record<string, unknown>;

/**
 * The passages in a reply that no export may hold: those of a restricted document. Where the
 * request asked for passages, one stays in only if its document is known to be open.
 */
export function withheldPassages({ envelope, request }: DecodedTurn, attachments: Attachments) {
  const checked = savedSupport(attachments)?.sources;
  const { right, wrong, others = [] } = savedExplanation(attachments[causeAttachment]) ?? {};
  const restrictedIds = [right, wrong, ...others].flatMap((quoted) =>
    quoted?.restricted ? quoted.documentId : [],
  );
  const wereAskedFor = request !== null && asksForPassages(request);
  return (envelope?.sources ?? []).flatMap(({ id = '', passage }, index) => {
    const access = restrictedIds.includes(id) ? 'restricted' : checked?.[index]?.access;
    const isWithheld = access === 'restricted' || (wereAskedFor && access !== 'open');
    return passage && isWithheld ? passage : [];
  });
}

/** Exported files hold the check in sentences, and excerpts only of documents known to be open. */
export function withExportedSupport(attachments: Attachments): Attachments {
  const saved = savedSupport(attachments);
  if (!saved) return attachments;
  const items = saved.items.map(({ evidence, ...item }) => {
    const isOpen = evidence && saved.sources[evidence.source]?.access === 'open';
    const blank = { text: '', marks: [], place: {} };
    return { ...item, evidence: evidence && (isOpen ? evidence : { ...evidence, ...blank }) };
  });
  const sources = saved.sources.map((source) => ({
    ...source,
    unread: source.unread && word(source.unread),
  }));
  return { ...attachments, [supportAttachment]: { ...saved, items, sources } };
}
