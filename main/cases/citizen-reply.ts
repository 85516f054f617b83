import type { CaseState } from '#contract/case-history';
import type { Explanation } from '#contract/cause';
import { definePhrases, sentences, type Words } from '#contract/phrase';

const says = definePhrases('citizenReply', {
  thanks: 'Thank you for telling us, and we are sorry for the mistake.',
  corrects: 'The chatbot said “{wrong}”, and the right answer is “{right}”.',
  adds: 'The right answer is “{right}”.',
  source: 'This is stated in “{name}”.',
  sourceAndPage: 'This is stated in “{name}”, on page {page}.',
  reported: 'We are having the chatbot corrected.',
  fixed: 'The chatbot now gives the right answer.',
});

/** It names no restricted or retracted document, and promises no more than the case's state. */
export function citizenReply(
  { complaint, wrongValue, right: passage }: Explanation,
  state: CaseState,
): Words {
  const right = complaint.shouldSay;
  const source = passage?.restricted || passage?.document?.state === 'retracted' ? null : passage;
  const name = source?.documentName.replace(/\.[a-z]\w{1,4}$/i, '');
  const page = source?.place.page;
  return sentences(
    says.thanks,
    wrongValue ? says.corrects({ wrong: wrongValue.text, right }) : says.adds({ right }),
    name && (page ? says.sourceAndPage({ name, page }) : says.source({ name })),
    state !== 'closed' && (state === 'verified' ? says.fixed : says.reported),
  );
}
