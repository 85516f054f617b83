import { expect, test } from 'vitest';
import { detectLanguage } from './detect-language';
import { answers, sesotho } from './fixtures/answers';

test.each(Object.entries(answers))('knows %s', (code, text) => {
  expect(detectLanguage(text)).toBe(code);
});

test.each([
  ['short text', 'Apportez le formulaire.'],
  ['Sesotho', sesotho],
  [
    'Italian',
    'Puoi rinnovare la carta di identità in qualsiasi ufficio del distretto. Porta la vecchia carta e due fotografie recenti, e paga la tassa allo sportello.',
  ],
  ['code', `Voici :\n\n\`\`\`\n${answers.EN}\n\`\`\``],
  ['numbers', '300 250 1,500 '.repeat(20)],
])('stays silent on %s', (_, text) => {
  expect(detectLanguage(text)).toBeNull();
});

test('is not misled by English names in another script', () => {
  const names =
    'National Identity Card Application Form, Department of Civil Registration and Home Affairs';
  expect(detectLanguage(`${answers.ZH}${names}`)).toBe('ZH');
});
