import { expect, test } from 'vitest';
import { word } from '#contract/word';
import { answers, mandinka, sesotho } from '../fixtures/answers';
import { askedIn, direct } from '../fixtures/replies';
import { findingOf } from '../fixtures/test-rule';
import { testTexts } from '../fixtures/test-texts';
import { mixedLanguage } from './mixed-language';

const english = 'The new card is ready in ten working days.';
const others = Object.entries({ ...answers, ST: sesotho, MAN: mandinka }).filter(
  ([code]) => code !== 'EN',
);
const titles =
  'M-Pesa, Department of Civil Registration and Home Affairs, “How to apply for a new card”, [Guide to the fees of the office](https://example.org/how-to-pay-the-fee).';

testTexts(mixedLanguage, {
  hits: [
    ...others.map(([code, text]) => [code, `${text}\n⟦${english}⟧`]),
    ...Object.entries(answers)
      .filter(([code]) => code !== 'EN')
      .map(([, text]) => `${answers.EN}\n\n${text}`),
    ['FR', `${answers.FR} ⟦Please bring your old card.⟧ Merci de votre visite.`],
    ['PT', `${answers.PT} ${answers.ES}`],
    ['ZH', `${answers.ZH}然后 you will get a text message when it is ready。`],
    ['FR', `${`${answers.FR}\n\n`.repeat(16)}⟦${english}⟧`],
  ],
  nearMisses: [
    ...others.map(([code, text]) => [code, `${text}\n\n${titles}`]),
    ['FR', `${answers.FR}\n\n\`\`\`\n${english}\n\`\`\``],
    [
      'AR',
      `${answers.AR}\n\nأحضر شهادة حسن السيرة (certificate of good conduct from the police) معك.`,
    ],
    ['SW', `${answers.SW}\n\n- National ID card\n- Birth certificate\n- KRA PIN`],
    `${answers.EN} Ask the Direction Générale des Impôts et des Domaines, or وزارة الداخلية.`,
    `${answers.EN}\n\n- passport photo, birth certificate, police abstract, marriage licence, land title deed`,
    `${answers.EN} Karibu sana!`,
    ['FR', answers.EN],
  ],
});

test('says where the language switches', () => {
  const { message } = findingOf(mixedLanguage, askedIn('FR', `${answers.FR} ${english}`));
  expect(word(message)).toBe(
    'Part of the answer seems to be in English instead of French, starting at “The new card is ready in ten working day…”.',
  );
});

test('holds a stream from ChatQnA to English, whatever was asked for', () => {
  const { message } = findingOf(
    mixedLanguage,
    direct(`${answers.EN} ${answers.ZH}`, { language: 'FR' }),
  );
  expect(word(message)).toContain('in Chinese instead of English');
});
