import { quantity } from '#contract/format';
import { definePhrases } from '#contract/phrase';
import { objectOf, parseJson } from '../../protocol/json-value';
import { type Rule } from './rule';

const says = definePhrases('slow-answer', {
  label: 'Over 30 s',
  message: 'The deployment recorded that this answer took {time}.',
  nextStep: 'If other answers of that hour were slow too, tell the platform team.',
});

/** Older releases start the clock later, so a recorded time is never too long. */
const slowAfterMs = 30_000;

export const slowAnswer: Rule = {
  code: 'slow-answer',
  severity: 'warning',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  labelsTurn: true,
  find({ stored, frames: [record] }) {
    if (!stored || !record) return null;
    const { responseTime } = objectOf(parseJson(record.raw));
    if (typeof responseTime !== 'number' || responseTime <= slowAfterMs) return null;
    const message = says.message({ time: quantity('seconds', responseTime, 1) });
    return { message, frames: [0], spans: [], nextStep: says.nextStep };
  },
};
