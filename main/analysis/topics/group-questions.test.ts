import { expect, test } from 'vitest';
import { groupQuestions } from './group-questions';

const topics = [
  ['How do I renew my fishing licence?', 'fishing license fee', 'Do I need a licence to fish?'],
  [
    'Comment demander une pension de veuve ?',
    'pension pour une veuve',
    'La veuve a droit à la pension ?',
  ],
  ['كيف أجدد جواز السفر؟', 'ما رسوم جواز سفر جديد', 'فقدت جواز السفر'],
  ['如何办理护照？', '护照丢了怎么办', '办理护照需要多少钱'],
  ['Как оформить пенсию?', 'Размер пенсии', 'Где оформить пенсию'],
];
const strays = ['How do I keep bees?', 'How do I pay a parking fine?', 'Hello', '', '???', '42'];

test('questions group by subject in any script, and strays stay out', () => {
  const questions = [...strays, ...topics.flat()];
  const groups = groupQuestions(questions).map(({ members }) =>
    members.toSorted((a, b) => a - b).map((index) => questions[index]),
  );
  expect(groups.toSorted()).toEqual(topics.toSorted());
});

test('a group is named by its telling words, also where it is the only one', () => {
  expect(groupQuestions(topics[0])[0].words.toSorted()).toEqual(['fishing', 'licence']);
  expect(groupQuestions(Array(4).fill('Where can I vote?'))).toEqual([
    { words: ['vote'], members: [0, 1, 2, 3] },
  ]);
});
