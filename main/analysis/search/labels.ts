import { firstFew } from '#contract/phrase';
import { categoriesOf, type Question } from '#contract/question';
import { excerpt } from '../../protocol/server-error';

export const labelsAskedFor = (question: Question) => [
  ...categoriesOf(question),
  ...question.serviceLabels,
];

export const quotedLabels = (labels: string[]) =>
  firstFew(labels.map((label) => `“${excerpt(label)}”`));
