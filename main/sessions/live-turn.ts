import { throttle } from 'es-toolkit';
import type { TurnProgress } from '#contract/channels/turns';
import type { Frame } from '#contract/frame';
import { problemOf, type Problem } from '#contract/problem';
import type { RecordedRequest, Recording } from '#contract/recording';
import { screenAfter } from '#contract/screen';
import type { SavedTurn, SessionHeader, TurnPlace } from '#contract/session';
import type { Turn } from '#contract/turn';
import { recordReply, type ReplyInProgress } from './record-reply';
import type { SessionStore } from './store/session-tables';

const saveEveryMs = 100;

export interface LiveTurnParts {
  store: SessionStore;
  connection: ReplyInProgress['connection'];
  session: SessionHeader;
  place: TurnPlace;
  request: RecordedRequest;
  onProgress: (progress: TurnProgress) => void;
  onSaveProblem: (problem: Problem) => void;
}

/** One question in flight: recorded, saved as it streams, and announced read by read. */
export class LiveTurn {
  private readonly stopper = new AbortController();
  private frames: readonly Frame[] = [];
  private announcedFrames = 0;
  private savedReads = 0;
  private saving = true;

  private readonly saveSoon = throttle(() => this.saveProgress(), saveEveryMs);

  private constructor(
    readonly parts: LiveTurnParts,
    private turn: Turn,
    private readonly recording: Recording,
    /** False while the store lacks this turn, or has failed to take it whole. */
    public saved: boolean,
  ) {}

  /** Saves the question before it is sent, so that a crash cannot lose it. */
  static async open(parts: LiveTurnParts): Promise<LiveTurn> {
    const recording: Recording = {
      product: parts.connection.deployment.product,
      startedAt: Date.now(),
      request: parts.request,
      response: null,
      reads: [],
      ending: null,
    };
    const { turn, problem } = await parts.store.saveTurn(parts.session, parts.place, recording, 0);
    if (problem) parts.onSaveProblem(problem);
    return new LiveTurn(parts, turn, recording, !problem);
  }

  async run(): Promise<SavedTurn> {
    const { store, connection, request, session, place } = this.parts;
    await recordReply({
      connection,
      request,
      recording: this.recording,
      signal: this.stopper.signal,
      onProgress: (frames) => {
        this.frames = frames;
        this.announce();
        this.saveSoon();
      },
    });
    this.saveSoon.cancel();
    const { turn, problem } = await store.saveTurn(
      session,
      place,
      this.recording,
      this.frames.length,
      { savedBefore: this.saved },
    );
    this.saved = !problem;
    if (problem) this.parts.onSaveProblem(problem);
    this.frames = this.frames.concat(turn.frames);
    this.turn = turn;
    this.announce();
    return this.snapshot();
  }

  stop(as: 'cancelled' | 'interrupted' = 'cancelled'): void {
    this.stopper.abort(as);
  }

  /** The turn as far as it has been announced. */
  snapshot(): SavedTurn {
    const frames = this.frames.slice(0, this.announcedFrames);
    const { text: answer, envelope } = screenAfter(frames);
    const { response } = this.recording;
    return { ...this.turn, ...this.parts.place, frames, answer, envelope, response };
  }

  private announce(): void {
    const { id: turnId, sessionId } = this.parts.place;
    const firstIndex = this.announcedFrames;
    this.announcedFrames = this.frames.length;
    const frames = this.frames.slice(firstIndex);
    const { response } = this.recording;
    this.parts.onProgress({ sessionId, turnId, firstIndex, frames, response });
  }

  private saveProgress(): void {
    if (!this.saving) return;
    const { reads, ...head } = this.recording;
    const newReads = reads.slice(this.savedReads);
    this.savedReads = reads.length;
    this.parts.store.saveProgress(this.parts.place.id, head, newReads).catch((error: unknown) => {
      // Later reads would leave a hole in the recording. The whole is tried again at the end.
      this.saving = false;
      this.parts.onSaveProblem(problemOf(error));
    });
  }
}
