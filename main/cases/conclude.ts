import { asksToVerify } from '#contract/case';
import type { Verification } from '#contract/case-history';
import type { Explanation } from '#contract/cause';
import { definePhrases, sentences } from '#contract/phrase';
import type { SavedTurn } from '#contract/session';
import type { Answers } from './ask-again';

const says = definePhrases('verification', {
  lacks: 'An answer lacks “{phrase}”.',
  says: 'An answer still says “{phrase}”.',
});

export type Conclusion = Pick<Verification, 'state' | 'right' | 'judged' | 'failure' | 'detail'>;

/** One wrong answer shows that it is not fixed. Only every answer right shows that it is. */
export async function conclude(
  { judged, hindrance }: Pick<Answers, 'judged' | 'hindrance'>,
  explain: (turn: SavedTurn) => Promise<Explanation | null>,
): Promise<Conclusion> {
  const right = judged.filter(({ judgement }) => judgement.state === 'right').length;
  const counts = { right, judged: judged.length, failure: null };
  const wrong = judged.findLast(({ judgement }) => judgement.state !== 'right');
  if (!wrong || !('phrase' in wrong.judgement))
    return { ...counts, state: right === asksToVerify ? 'fixed' : 'unjudged', detail: hindrance };

  const seen = says[wrong.judgement.state]({ phrase: wrong.judgement.phrase });
  const now = await explain(wrong.turn);
  if (!now || now.cause === 'already-right') return { ...counts, state: 'failing', detail: seen };
  if (now.cause === 'search-failed')
    return { ...counts, judged: right, state: 'unjudged', detail: now.message };
  const step = now.steps.find(({ result }) => result === 'failed')?.id ?? null;
  return {
    ...counts,
    state: 'failing',
    failure: { code: now.cause, step },
    detail:
      now.cause === 'unknown' ? sentences(seen, now.message) : sentences(now.message, now.nextStep),
  };
}
