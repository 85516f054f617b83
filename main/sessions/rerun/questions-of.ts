import { refuse } from '#contract/problem';
import { questionSchema } from '#contract/question';
import type { RerunPlan } from '#contract/rerun';
import type { Session } from '#contract/session';
import type { BatchQuestion } from '../batch';

/** What a plan sends, in order. Each question keeps its original history, not the new answers. */
export function questionsOf(
  { turns }: Session,
  { turnId, changes, repeats }: Omit<RerunPlan, 'sessionId' | 'deploymentIds'>,
): BatchQuestion[] {
  const questions = turns.flatMap(({ id, question, envelope }) => {
    if (!question || (turnId !== null && id !== turnId)) return [];
    const { data, error } = questionSchema.safeParse({ ...question, ...changes });
    if (error) {
      refuse(
        'question-invalid',
        `This question cannot be sent again. ${error.issues[0]?.message ?? ''}.`,
        'Ask it anew on the Ask screen.',
      );
    }
    const expectsSources = Boolean(envelope?.sources.length);
    return Array.from({ length: repeats }, () => ({ question: data, rerunOf: id, expectsSources }));
  });
  if (questions.length === 0) {
    refuse(
      'no-request',
      'This recording holds no question to send again.',
      'Import a HAR file, which holds the request too, or type the question on the Ask screen.',
    );
  }
  return questions;
}
