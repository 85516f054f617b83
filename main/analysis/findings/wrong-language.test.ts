import { chunk, requestOf } from '../../protocol/fixtures/recordings';
import { answers, sesotho } from '../fixtures/answers';
import { askedIn, direct, frames, whole } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { wrongLanguage } from './wrong-language';

testRule(wrongLanguage, {
  hits: [
    askedIn('EN', answers.ES),
    askedIn('AR', answers.EN),
    direct(answers.ES, { language: 'EN' }),
  ],
  nearMisses: [
    askedIn('PT-BR', answers.PT),
    askedIn('FR', 'Pay at the counter.'),
    askedIn('ST', sesotho),
    askedIn('MAN', answers.EN),
    askedIn(null, answers.FR),
    direct(answers.EN, { language: 'FR' }),
    whole({ _key: '7', response: answers.EN }, { request: requestOf({ language: 'FR' }) }),
    frames([chunk(answers.EN)], { request: requestOf({ language: 'FR' }) }),
  ],
});
