import { chunk, requestOf } from '../../protocol/fixtures/recordings';
import { answers, mandinka, sesotho } from '../fixtures/answers';
import { askedIn, direct, frames, whole } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { wrongLanguage } from './wrong-language';

testRule(wrongLanguage, {
  hits: [
    askedIn('EN', answers.ES),
    askedIn('AR', answers.EN),
    askedIn(null, answers.FR),
    askedIn('FR', 'Pay at the counter.'),
    askedIn('ST', answers.EN),
    askedIn('MAN', answers.EN),
    askedIn('YO', answers.EN),
    askedIn('ZH', '身分証明書はどの区役所でも更新できます。古いカードと写真を持ってきてください。'),
    direct(answers.ES, { language: 'EN' }),
  ],
  nearMisses: [
    askedIn('PT-BR', answers.PT),
    askedIn('FR', 'KES 300.'),
    askedIn('IT', 'Puoi rinnovare la carta di identità in qualsiasi ufficio del distretto.'),
    askedIn('ST', sesotho),
    askedIn('MAN', mandinka),
    askedIn(null, answers.EN),
    whole({ _key: '7', response: answers.FR }, { request: requestOf({ language: null }) }),
    direct(answers.EN, { language: 'FR' }),
    whole({ _key: '7', response: answers.EN }, { request: requestOf({ language: 'FR' }) }),
    frames([chunk(answers.EN)], { request: requestOf({ language: 'FR' }) }),
  ],
});
