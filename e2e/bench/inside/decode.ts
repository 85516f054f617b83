import { createParser } from 'eventsource-parser';
import { readTurn } from '../../../main/analysis/read-turn';
import { recordingOfAnswer } from '../../../main/protocol/fixtures/recordings';
import { sampleTokens } from '../sample-answer';

const FRAMES = 100_000;

/** A read for each frame, as tokens arrive from a model. */
const recording = recordingOfAnswer(sampleTokens(FRAMES - 2));

function timed(countFrames: () => number): number {
  const started = performance.now();
  if (countFrames() !== FRAMES) throw new Error('Frames were lost.');
  return performance.now() - started;
}

/** With timing, findings and verdict. */
export const ours = () => timed(() => readTurn(recording).frames.length);

export const baseline = () =>
  timed(() => {
    let frames = 0;
    const decoder = new TextDecoder();
    const parser = createParser({ onEvent: ({ data }) => void (JSON.parse(data) && frames++) });
    for (const { bytes } of recording.reads) parser.feed(decoder.decode(bytes, { stream: true }));
    return frames;
  });
