import { expect, test } from 'vitest';
import { word } from '#contract/word';
import { findingOf } from '../fixtures/test-rule';
import { translated } from '../fixtures/test-texts';
import { translationChangedFigure } from './translation-changed-figure';

const found = (language, english, translation) =>
  findingOf(translationChangedFigure, translated(english, translation, language));

test.each([
  ['FR', 'Pay 300.', 'Payez les frais.'],
  ['FR', 'Pay 1,500.50.', 'Payez 1 500,05.'],
  ['FR', 'Wait 10 days.', 'Attendez 15 jours.'],
  ['FR', 'Wait 21 days.', 'Attendez quelques jours.'],
  ['FR', 'It opens at 8:30.', 'Il ouvre à 9 h 30.'],
  ['FR', 'Apply by 31 March 2027.', 'Déposez avant le 31 mai 2027.'],
  ['FR', 'A card is 300 and a copy is 300.', 'La carte coûte 300 et la copie 800.'],
  ['FR', 'Use form ID-2.', 'Utilisez le formulaire ID-3.'],
  ['ES', 'Call 0800 123 456.', 'Llame al 0800 123 465.'],
  ['DE', 'The rate is 2.5%.', 'Der Satz beträgt 25 %.'],
  ['AR', 'Pay 300.', 'ادفع ٣٠.'],
  ['BN', 'Pay 300.', '৫০০ টাকা দিন।'],
  ['ZH', 'Pay 50,000.', '请缴纳50万。'],
  ['ZH', 'Apply by 31 March 2027.', '请在2027年3月21日前申请。'],
])('is raised in %s where “%s” became “%s”', (...pair) => {
  expect(found(...pair)?.frames).toEqual([0, 2]);
});

test.each([
  ['FR', 'Pay 1,500.50 at 8:30.', 'À 8 h 30, payez 1 500,50.'],
  ['FR', 'Pay 1,500.', 'Payez 1,500.'],
  ['FR', 'Open from 8:00 am to 5:00 pm.', 'Ouvert de 8 h à 17 h.'],
  ['FR', 'Bring 2 photographs within ten days.', 'Apportez deux photos sous 10 jours.'],
  ['FR', 'Apply by March 1st, 2027.', 'Déposez avant le 1er mars 2027.'],
  ['FR', 'Apply by 03/31/2027.', 'Déposez avant le 31/03/2027.'],
  ['FR', 'The cap is $1.5 million.', 'Le plafond est de 1,5 million de dollars.'],
  ['FR', 'Pay 300. The 300 is final.', 'Payez 300. Ce montant est définitif.'],
  ['FR', '1. Pay.\n2. Wait.', '- Payez.\n- Attendez.'],
  ['FR', '<think>It was 250.</think>Pay 300.', 'Payez 300.'],
  ['FR', 'Call 0800 123 456.', 'Appelez le 08 00 12 34 56.'],
  ['DE', 'Pay 1,500.50 or 2.5% by 4:30 pm.', 'Zahlen Sie 1.500,50 oder 2,5 % bis 16.30 Uhr.'],
  ['ES', 'The cap is 2 million.', 'El límite es de 2 millones.'],
  ['ID', 'The cap is 2 million.', 'Batasnya 2 juta.'],
  ['RU', 'Pay 50,000 within 30 days.', 'Заплатите 50 тысяч в 30-дневный срок.'],
  ['AR', 'Pay 1,500.50 at 8:30, or 15%.', 'ادفع ١٬٥٠٠٫٥٠ عند ٨:٣٠ أو ١٥٪.'],
  ['BN', 'Pay 100,000.', '১,০০,০০০ টাকা দিন।'],
  ['ZH', 'Pay 50,000 by 31 March 2027 at 2:30 pm.', '请在2027年3月31日下午2点30分前缴纳5万。'],
  ['ZH', 'The cap is 1.5 million.', '上限为150万。'],
  ['TH', 'Apply by 31 March 2027.', 'ยื่นภายใน 31 มีนาคม 2570'],
  ['SW', 'It opens at 8:30 am.', 'Inafunguliwa saa 2:30 asubuhi.'],
  ['ST', 'Apply by 31 March 2027.', 'Etsa kopo pele ho la 31 Tlhakubele 2027.'],
])('is not raised in %s where “%s” became “%s”', (...pair) => {
  expect(found(...pair)).toBeUndefined();
});

test('names both figures, and marks the translation’s', () => {
  const { message, spans } = found('FR', 'Pay 300 in 30 days.', 'Payez 3000 sous 30 jours.');
  expect(word(message)).toBe('The translation has 3000 where the English text has 300.');
  expect(spans).toEqual([{ start: 6, end: 10 }]);
});
