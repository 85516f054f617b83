import { promptOf, type Message } from '#contract/question';
import type { SavedTurn, Session } from '#contract/session';

const wasAskedAgain = ({ outcome, question }: SavedTurn, next?: SavedTurn) =>
  outcome !== 'complete' && next?.question?.text === question?.text;

/** The conversation that a follow-up continues. Turns with no answer are not part of it. */
export function historyOf({ kind, turns }: Session): Message[] {
  const answered = turns.filter(
    (turn, index) =>
      turn.outcome && turn.answer && turn.question && !wasAskedAgain(turn, turns[index + 1]),
  );
  // Only turns that were asked here are sure to follow from one another.
  const chain = kind === 'asked' ? answered : answered.slice(-1);
  return [
    ...((chain[0] ?? turns.at(-1))?.question?.history ?? []),
    ...chain.flatMap(({ question, answer }): Message[] => [
      { role: 'user', content: question ? promptOf(question) : '' },
      { role: 'assistant', content: answer },
    ]),
  ];
}
