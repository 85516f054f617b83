import { definePhrases } from '#contract/phrase';
import { parseInput } from '#contract/plain-input';
import { refuse } from '#contract/problem';
import { questionSchema } from '#contract/question';
import type { RerunPlan } from '#contract/rerun';
import type { SavedTurn } from '#contract/session';
import type { BatchQuestion } from '../batch';

const says = definePhrases('rerunQuestion', {
  askAnew: 'This question cannot be sent again as it is. Ask it anew on the Ask screen.',
  noQuestion: 'This recording holds no question to send again.',
  importHar:
    'Import a HAR file, which holds the request too, or type the question on the Ask screen.',
});

const unsendable = { code: 'question-invalid', nextStep: says.askAnew };

/** What is sent of these turns, in order. Each question keeps its original history, not the new answers. */
export function questionsOf(
  turns: readonly Pick<SavedTurn, 'id' | 'question' | 'envelope'>[],
  { changes, repeats }: Pick<RerunPlan, 'changes' | 'repeats'>,
): BatchQuestion[] {
  const questions = turns.flatMap(({ id, question, envelope }) => {
    if (!question) return [];
    const data = parseInput(questionSchema, { ...question, ...changes }, unsendable);
    const expectsSources = Boolean(envelope?.sources.length);
    return Array.from({ length: repeats }, () => ({ question: data, rerunOf: id, expectsSources }));
  });
  if (questions.length === 0) refuse('no-request', says.noQuestion, says.importHar);
  return questions;
}
