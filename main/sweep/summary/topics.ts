import { maxBy, uniqBy } from 'es-toolkit';
import type { Topic } from '#contract/sweep';
import { groupQuestions } from '../../analysis/topics/group-questions';

export interface Unanswered {
  id: string;
  question: string;
  askedAt: number | null;
}

const mostExamples = 3;

/** What the unanswered questions are about, the most asked first. */
export const topicsOf = (unanswered: Unanswered[]): Topic[] =>
  groupQuestions(unanswered.map(({ question }) => question)).map(({ words, members }) => {
    const asked = members.flatMap((index) => unanswered[index] ?? []);
    const questions = asked.map(({ question }) => question);
    return {
      words,
      queryIds: asked.map(({ id }) => id),
      examples: uniqBy(questions, (text) => text.toLowerCase()).slice(0, mostExamples),
      lastAskedAt: maxBy(asked, ({ askedAt }) => askedAt ?? 0)?.askedAt ?? null,
      coverage: null,
    };
  });
