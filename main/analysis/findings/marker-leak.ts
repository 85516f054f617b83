import { definePhrases } from '#contract/phrase';
import { confidenceMarker, roleMarker, separatorMarker } from '../markers';
import { inAnswer, spansOf, type Rule } from './rule';

const says = definePhrases('marker-leak', {
  label: 'Leaked marker',
  message: 'An internal marker reached the visible answer.',
  nextStep: 'ChatQnA should have removed it. Escalate this session to the platform team.',
});

const markers = new RegExp(
  [separatorMarker.replaceAll('|', '\\|'), confidenceMarker, roleMarker].join('|'),
  'gm',
);

export const markerLeak: Rule = {
  code: 'marker-leak',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const spans = spansOf(turn.answer, markers);
    if (spans.length === 0) return null;
    return {
      message: says.message,
      ...inAnswer(turn, spans),
      nextStep: says.nextStep,
    };
  },
};
