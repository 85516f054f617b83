import type { Frame } from '#contract/frame';
import { definePhrases } from '#contract/phrase';
import { type Rule } from './rule';

const says = definePhrases('buffered', {
  label: 'Buffered',
  message:
    '{pieces, number} pieces of text arrived in {bursts, plural, one {# burst} other {# bursts}}, so a proxy seems to hold the stream back.',
  nextStep:
    'Ask the network team to turn off response buffering and compression for the chat route (in nginx, proxy_buffering off).',
});

/** No model writes ten tokens within this time. */
const burstMs = 10;
const piecesPerBurst = 10;
const fewestPieces = 20;
/** A server that simply finishes at once keeps nobody waiting. */
const shortestAnswerMs = 700;
const waitPerBurstMs = 200;
/** Longer pieces are translated sentences, which rightly come in batches. */
const longestToken = 20;

/** `bursts` holds the index of the first frame of each. */
function arrivalsOf(frames: readonly Frame[]) {
  const arrivals = { bursts: [] as number[], pieces: 0, characters: 0, lastMs: -Infinity };
  frames.forEach(({ atMs, kind, text }, index) => {
    if (kind !== 'text' || text === '' || atMs === null) return;
    arrivals.pieces++;
    arrivals.characters += text.length;
    if (atMs - arrivals.lastMs <= burstMs) return;
    arrivals.bursts.push(index);
    arrivals.lastMs = atMs;
  });
  return arrivals;
}

export const buffered: Rule = {
  code: 'buffered',
  severity: 'warning',
  basis: 'suspected',
  owner: 'network',
  label: says.label,
  labelsTurn: true,
  find(turn) {
    const { bursts, pieces, characters, lastMs } = arrivalsOf(turn.frames);
    const crowded = pieces >= Math.max(fewestPieces, bursts.length * piecesPerBurst);
    const waitedFor = lastMs >= Math.max(shortestAnswerMs, bursts.length * waitPerBurstMs);
    if (!crowded || !waitedFor || characters / pieces > longestToken) return null;
    return {
      message: says.message({ pieces, bursts: bursts.length }),
      frames: bursts,
      spans: [],
      nextStep: says.nextStep,
    };
  },
};
