import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTurn } from '../../../main/analysis/read-turn';
import {
  bytesOf,
  chunk,
  done,
  metadata,
  recordingOf,
  recordingOfFrames,
  splitAt,
  sse,
  streamCases,
} from '../../../main/protocol/fixtures/recordings';
import { ReplyReader } from '../../../main/protocol/reply-reader';
import { withProgress } from '../../turns/turn-updates';
import { screenCursor } from './screen-cursor';
import { advance, framesBy, stepBack, stepForward, timelineOf } from './timeline';

const text = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 });
const payload = fc.oneof(
  { weight: 8, arbitrary: text.map(chunk) },
  text.map((content) => ({ type: 'translation', content })),
  fc.constantFrom(metadata(), metadata({ source_documents: [] }), { type: 'ping' }),
);
const invented = fc
  .tuple(fc.array(payload, { maxLength: 25 }), fc.boolean())
  .map(([payloads, ends]) => bytesOf([...payloads, ...(ends ? [done] : [])].map(sse).join('')));
const known = streamCases()
  .filter(({ status, contentType }) => status === 200 && contentType.includes('event-stream'))
  .map(({ bytes }) => bytes);
const gap = fc.oneof(fc.constant(0), fc.nat(40), fc.nat(3000));

/** Any stream, cut into reads anywhere, that arrive at any times: some at once, some far apart. */
const recording = fc
  .tuple(
    fc.oneof(invented, fc.constantFrom(...known)),
    fc.array(fc.tuple(fc.nat(), gap), { maxLength: 30 }),
  )
  .map(([bytes, cuts]) => {
    let atMs = 0;
    const offsets = cuts.map(([cut]) => cut % (bytes.length + 1));
    const reads = splitAt(bytes, offsets).map((read, index) => {
      atMs += cuts[index]?.[1] ?? 0;
      return { ...read, atMs };
    });
    const response = { status: 200, headers: { 'content-type': 'text/event-stream' }, atMs: 0 };
    return recordingOf('', { response, reads, ending: { kind: 'closed', atMs } });
  });
const recordings = fc.array(recording, { minLength: 1, maxLength: 2 });
const alignment = fc.constantFrom('request', 'first-text');
const pace = fc.record({ speed: fc.constantFrom(0.25, 1, 16), skipWaiting: fc.boolean() });

/** What the window showed when the reads up to `untilMs` had come, by the live path. */
function live(recorded, untilMs) {
  const reader = new ReplyReader(recorded.response);
  let turn = readTurn({ ...recorded, reads: [], ending: null });
  function announce() {
    const firstIndex = turn.frames.length;
    turn = withProgress(turn, { firstIndex, frames: reader.frames.slice(firstIndex) });
  }
  for (const read of recorded.reads.filter(({ atMs }) => atMs <= untilMs)) {
    reader.push(read);
    announce();
  }
  if (untilMs >= recorded.ending.atMs) {
    reader.finish();
    announce();
  }
  return { frameCount: turn.frames.length, text: turn.answer, envelope: turn.envelope };
}

const seekTo = (turn, track, position) => screenCursor(turn.frames)(framesBy(track, position));

describe('for any recordings', () => {
  test('a replay starts blank, and at its end equals the live result', () => {
    fc.assert(
      fc.property(recordings, alignment, (recorded, aligned) => {
        const turns = recorded.map(readTurn);
        const { tracks, start, end } = timelineOf(turns, aligned);
        turns.forEach((turn, side) => {
          expect(seekTo(turn, tracks[side], start).frameCount).toBe(0);
          expect(seekTo(turn, tracks[side], end)).toEqual(live(recorded[side], Infinity));
        });
      }),
    );
  });

  test('each moment shows what had arrived by then, and nothing later', () => {
    fc.assert(
      fc.property(recordings, alignment, (recorded, aligned) => {
        const turns = recorded.map(readTurn);
        const { tracks } = timelineOf(turns, aligned);
        recorded.forEach((each, side) => {
          // A last frame with no blank line after it is known only once the bytes have ended.
          const lastMs = turns[side].frames.at(-1)?.atMs ?? 0;
          const moments = each.reads.flatMap(({ atMs }) => [atMs - 0.5, atMs]);
          for (const ms of moments.filter((moment) => moment < lastMs)) {
            expect(seekTo(turns[side], tracks[side], tracks[side].start + ms)).toEqual(
              live(each, ms),
            );
          }
        });
      }),
      { numRuns: 40 },
    );
  });

  test('seeking to any moment equals playing to it, from wherever the playhead was', () => {
    const move = fc.oneof(
      fc.record({ elapsedMs: fc.nat(400), pace }),
      fc.record({ share: fc.double({ min: 0, max: 1, noNaN: true }) }),
    );
    fc.assert(
      fc.property(
        recordings,
        alignment,
        fc.array(move, { minLength: 20 }),
        (recorded, aligned, moves) => {
          const turns = recorded.map(readTurn);
          const timeline = timelineOf(turns, aligned);
          const played = turns.map(({ frames }) => screenCursor(frames));
          let position = timeline.start;
          for (const { elapsedMs, pace, share } of moves) {
            position = pace ? advance(timeline, position, elapsedMs, pace) : share * timeline.end;
            timeline.tracks.forEach((track, side) => {
              expect(played[side](framesBy(track, position))).toEqual(
                seekTo(turns[side], track, position),
              );
            });
          }
        },
      ),
    );
  });

  test('stepping passes every frame singly, forwards and back', () => {
    fc.assert(
      fc.property(recordings, alignment, (recorded, aligned) => {
        const timeline = timelineOf(recorded.map(readTurn), aligned);
        for (const [step, from, to] of [
          [stepForward, timeline.start, timeline.end],
          [stepBack, timeline.end, timeline.start],
        ]) {
          const visited = [from];
          while (visited.at(-1) !== to) visited.push(step(timeline, visited.at(-1)));
          for (const track of timeline.tracks) {
            const counts = new Set(visited.map((position) => framesBy(track, position)));
            expect(counts.size).toBe(track.arrivals.length + 1);
          }
        }
      }),
    );
  });
});

const timed = (times) =>
  readTurn(recordingOfFrames([chunk('a'), chunk('b'), metadata(), done], { times }));
const normal = { speed: 1, skipWaiting: false };

test('aligning on first text delays the quicker side', () => {
  const turns = [timed([1000, 1100, 1200, 1300]), timed([2500, 2600, 2700, 2750])];
  expect(timelineOf(turns, 'request').end).toBe(2750);
  expect(timelineOf(turns, 'first-text')).toMatchObject({
    tracks: [
      { start: 1500, end: 2800 },
      { start: 0, end: 2750 },
    ],
    end: 2800,
  });
});

test('only a wait on both sides is skipped, and speed scales the rest', () => {
  const timeline = timelineOf(
    [timed([5000, 5100, 9000, 9010]), timed([6000, 6100, 6200, 6300])],
    'request',
  );
  const skipping = { speed: 1, skipWaiting: true };
  expect(advance(timeline, 0, 16, { ...normal, speed: 4 })).toBe(64);
  expect(advance(timeline, 0, 16, skipping)).toBe(4866);
  expect(advance(timeline, 5000, 16, skipping)).toBe(5016);
  expect(advance(timeline, 5200, 16, skipping)).toBe(5866);
  expect(advance(timeline, 9000, 1000, normal)).toBe(9010);
});

test('where one side has no times, both go by frame', () => {
  const raw = readTurn(recordingOf([chunk('a'), done].map(sse).join('')));
  const timeline = timelineOf([timed([1000, 1100, 1200, 1300]), raw], 'request');
  expect(timeline).toMatchObject({ unit: 'frames', start: 0, end: 4 });
  expect(timeline.tracks.map((track) => framesBy(track, stepForward(timeline, 0)))).toEqual([1, 1]);
  expect(advance(timeline, 0, 100, normal)).toBe(2);
});
