import { whole } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { lowRating } from './low-rating';

const rated = (rating) =>
  whole({ _key: '7', response: 'Pay.' }, { feedback: { rating, comment: 'Wrong.' } });

testRule(lowRating, {
  hits: [rated(1), rated(2)],
  nearMisses: [rated(3), rated(0), rated(null)],
});
