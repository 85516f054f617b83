import { definePhrases } from '#contract/phrase';
import { type Rule } from './rule';

const says = definePhrases('low-rating', {
  label: 'Rated 1 or 2',
  message: 'The citizen gave this answer a low rating: {rating} of 5.',
  nextStep: 'Read the answer and any comment. If the answer is wrong, mark it as wrong.',
});

export const lowRating: Rule = {
  code: 'low-rating',
  severity: 'warning',
  basis: 'observed',
  owner: 'support',
  label: says.label,
  labelsTurn: true,
  find({ feedback }) {
    const rating = feedback?.rating;
    if (rating !== 1 && rating !== 2) return null;
    return { message: says.message({ rating }), frames: [], spans: [], nextStep: says.nextStep };
  },
};
