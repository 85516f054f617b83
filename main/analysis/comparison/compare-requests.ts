import type { RequestDifference, RequestField } from '#contract/comparison';
import { languageName } from '#contract/languages';
import type { Message, Question } from '#contract/question';
import type { Turn } from '#contract/turn';
import { counted } from '#contract/wording';
import { excerpt } from '../../protocol/server-error';

const listOrNone = (items: string[]) => items.join(', ') || 'none';

const describers: [RequestField, (question: Question) => string][] = [
  ['question', ({ text }) => text.trim()],
  ['language', ({ language }) => (language ? languageName(language) : 'left to the server')],
  [
    'labels',
    ({ category, serviceLabels }) =>
      listOrNone([...(category ? [`category ${category}`] : []), ...serviceLabels.toSorted()]),
  ],
  ['stream', ({ stream }) => (stream ? 'streamed' : 'not streamed')],
  [
    'overrides',
    ({ overrides }) =>
      listOrNone(
        Object.entries(overrides)
          .map(([name, value]) => `${name} = ${value}`)
          .sort(),
      ),
  ],
];

function compareHistories(a: Message[], b: Message[]): RequestDifference[] {
  const differing = a.findIndex(
    ({ role, content }, index) => role !== b[index]?.role || content !== b[index].content,
  );
  if (differing < 0 && a.length === b.length) return [];
  const describe = (history: Message[]) => {
    const size = counted(history.length, 'earlier message');
    const message = a.length === b.length ? history[differing] : undefined;
    return message
      ? `${size}; number ${differing + 1} is the ${message.role}’s “${excerpt(message.content)}”`
      : size;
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
    .filter((field) => field.a !== field.b)
    .concat(compareHistories(askedA.history, askedB.history));
}
