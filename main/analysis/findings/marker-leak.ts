import { confidenceMarker, roleMarker, separatorMarker } from '../markers';
import { inAnswer, spansOf } from './rule';
import type { Check } from './rule';

const markers = new RegExp(
  [separatorMarker.replaceAll('|', '\\|'), confidenceMarker, roleMarker].join('|'),
  'gm',
);

export const markerLeak: Check = (turn) => {
  const spans = spansOf(turn.answer, markers);
  if (spans.length === 0) return null;
  return {
    code: 'marker-leak',
    severity: 'fault',
    basis: 'observed',
    message: 'An internal marker reached the visible answer.',
    ...inAnswer(turn, spans),
    owner: 'platform',
    nextStep: 'ChatQnA should have removed it. Escalate this session to the platform team.',
  };
};
