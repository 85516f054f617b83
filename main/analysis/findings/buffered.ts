import type { Frame } from '#contract/frame';
import { counted } from '#contract/wording';
import type { Check } from './rule';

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

export const buffered: Check = (turn) => {
  const { bursts, pieces, characters, lastMs } = arrivalsOf(turn.frames);
  const crowded = pieces >= Math.max(fewestPieces, bursts.length * piecesPerBurst);
  const waitedFor = lastMs >= Math.max(shortestAnswerMs, bursts.length * waitPerBurstMs);
  if (!crowded || !waitedFor || characters / pieces > longestToken) return null;
  return {
    code: 'buffered',
    severity: 'warning',
    basis: 'suspected',
    message: `${pieces} pieces of text arrived in ${counted(bursts.length, 'burst')}, so a proxy seems to hold the stream back.`,
    frames: bursts,
    spans: [],
    owner: 'network',
    nextStep:
      'Ask the network team to turn off response buffering and compression for the chat route (in nginx, proxy_buffering off).',
  };
};
