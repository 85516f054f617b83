import { expect, test } from 'vitest';
import { askedIn, saying } from '../fixtures/replies';
import { findingOf } from '../fixtures/test-rule';
import { translated } from '../fixtures/test-texts';
import { noAnswer } from './no-answer';

test.each([
  ['EN', 'I don’t know.'],
  [
    'EN',
    'I’m sorry, but I don’t have any information about that. Please contact your district office.',
  ],
  [
    'EN',
    'Unfortunately, the provided context does not mention fishing licences. Is there anything else I can help with?',
  ],
  [
    'EN',
    'I could not find this in the documents that I have, so I cannot give you a reliable answer.',
  ],
  ['EN', 'Based on the search results, there is no information about bees.'],
  ['EN', 'That information is not available in the knowledge base.'],
  ['EN', 'I am unable to answer this question. However, I recommend asking the ministry.'],
  ['EN', 'No relevant documents were found.'],
  ['FR', 'Je suis désolé, je ne dispose pas de cette information. Veuillez contacter le bureau.'],
  ['ES', 'Lo siento, no tengo información sobre ese trámite.'],
  ['SW', 'Samahani, sina taarifa kuhusu hilo.'],
  ['RU', 'К сожалению, в документах нет информации об этом.'],
  ['AR', 'عذرًا، لا تتوفر لدي معلومات حول هذا الموضوع.'],
  ['ZH', '抱歉，文件中没有相关信息。'],
])('is raised in %s by “%s”', (language, text) => {
  expect(findingOf(noAnswer, askedIn(language, text))).toMatchObject({
    owner: 'content',
    frames: [0],
  });
});

test.each([
  'The documents do not give the hours, but the fee is 300.',
  'The fee is 300, but the documents do not say how to pay.',
  'The fee is 300 and the documents do not mention any discount.',
  'I don’t have information on that. Cards are renewed at any district office.',
  'I cannot find the hours. I recommend that you bring 300.',
  'You cannot renew a card online.',
  'If you don’t know your number, ask at the office.',
  'If your documents do not contain a photograph, bring one.',
  'Your information is not available to other people.',
  'No, there is no fee.',
])('is not raised by “%s”', (text) => {
  expect(findingOf(noAnswer, saying(text))).toBeUndefined();
});

test('goes by the English text where a translation replaced it', () => {
  expect(findingOf(noAnswer, translated('I do not know.', 'Ha ke tsebe.', 'ST'))?.frames).toEqual([
    2,
  ]);
});

test('is left to “abstained” where the server reported that', () => {
  expect(
    findingOf(noAnswer, saying('I do not know.', { envelope: { abstained: true } })),
  ).toBeUndefined();
});
