import { isEqual } from 'es-toolkit';
import type { RequestDifference, RequestField } from '#contract/comparison';
import { languageName } from '#contract/languages';
import { definePhrases, type Words } from '#contract/phrase';
import type { Message, Question } from '#contract/question';
import type { Turn } from '#contract/turn';
import { excerpt } from '../../protocol/server-error';

const says = definePhrases('comparison-request', {
  none: 'none',
  noLanguage: 'left to the server',
  category: 'category {category}',
  categoryAndLabels: 'category {category}, {labels}',
  streamed: 'streamed',
  notStreamed: 'not streamed',
  history: '{count, plural, one {# earlier message} other {# earlier messages}}',
  historyWith: '{history}; number {number} is the {role}’s “{content}”',
});

function describeLabels({ category, serviceLabels }: Question): Words {
  const labels = serviceLabels.toSorted().join(', ');
  if (!category) return labels || says.none;
  return labels ? says.categoryAndLabels({ category, labels }) : says.category({ category });
}

const describeOverrides = ({ overrides }: Question) =>
  Object.entries(overrides)
    .map(([name, value]) => `${name} = ${value}`)
    .sort()
    .join(', ') || says.none;

const describers: [RequestField, (question: Question) => Words][] = [
  ['question', ({ text }) => text.trim()],
  ['language', ({ language }) => (language ? languageName(language) : says.noLanguage)],
  ['labels', describeLabels],
  ['stream', ({ stream }) => (stream ? says.streamed : says.notStreamed)],
  ['overrides', describeOverrides],
];

function compareHistories(a: Message[], b: Message[]): RequestDifference[] {
  const differing = a.findIndex(
    ({ role, content }, index) => role !== b[index]?.role || content !== b[index].content,
  );
  if (differing < 0 && a.length === b.length) return [];
  const describe = (messages: Message[]) => {
    const history = says.history({ count: messages.length });
    const message = a.length === b.length ? messages[differing] : undefined;
    if (!message) return history;
    const content = excerpt(message.content);
    return says.historyWith({ history, number: differing + 1, role: message.role, content });
  };
  return [{ field: 'history', a: describe(a), b: describe(b) }];
}

/** Null where a side has no request. Addresses, session ids and trace ids are meant to differ. */
export function compareRequests(a: Turn, b: Turn): RequestDifference[] | null {
  const [askedA, askedB] = [a.question, b.question];
  if (!askedA || !askedB || !a.route || !b.route) return null;
  const fields: RequestDifference[] = [
    { field: 'route', a: a.route, b: b.route },
    ...describers.map(([field, describe]) => ({ field, a: describe(askedA), b: describe(askedB) })),
  ];
  return fields
    .filter((field) => !isEqual(field.a, field.b))
    .concat(compareHistories(askedA.history, askedB.history));
}
