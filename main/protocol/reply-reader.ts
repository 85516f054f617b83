import type { Dialect, Frame } from '#contract/frame';
import { limits } from '#contract/limits';
import type { Moment, Read, ResponseHead } from '#contract/recording';
import { createParser } from 'eventsource-parser';
import { readPayload } from './read-payload';
import type { Meaning } from './read-payload';
import { readWholeBody } from './read-whole-body';
import { translationFailedCode } from './server-error';
import { SizeGauge } from './size-gauge';
import type { SizeLimit } from './size-gauge';

/** What settled a reply: its end, an error, a body that is no chat reply, or a limit. */
export type Settlement = 'end' | 'error' | 'foreign' | 'frame-count' | SizeLimit;

export const isRefusal = (response: ResponseHead) => response.status >= 300;

const startsLikeEventStream = (text: string) =>
  /^\s*(?:data|event|id|retry)?:/.test(text) || 'data'.startsWith(text.trim());

/** Turns a reply's bytes into frames as they arrive. What the reply is, is seen from its content. */
export class ReplyReader {
  readonly frames: Frame[] = [];
  dialect: Dialect | null = null;
  queryId: string | null = null;
  stored: true | undefined;
  keepAlives = 0;
  settlement: Settlement | null = null;

  private readonly refused: boolean;
  private readonly gauge = new SizeGauge();
  private readonly decoder = new TextDecoder();
  private readonly parser = createParser({
    onEvent: ({ data }) => this.takeEvent(data),
    onComment: () => {
      if (!this.settled) this.keepAlives++;
    },
  });
  /** Undefined until the first visible character has come. */
  private framed: boolean | undefined;
  /** The text so far, for as long as it may turn out to be no event stream. */
  private body = '';
  private atMs: Moment = null;
  private finishing = false;

  constructor(response: ResponseHead | null) {
    this.refused = response !== null && isRefusal(response);
    if (this.refused) this.framed = false;
  }

  /** Nothing that follows can change the turn, so the connection can be closed. */
  get settled(): boolean {
    return this.settlement !== null;
  }

  push({ atMs, bytes }: Read): void {
    for (let offset = 0; offset < bytes.length && !this.settled;) {
      const { room } = this.gauge;
      if (room === 0) {
        this.settlement = this.gauge.nearestLimit;
        return;
      }
      const piece = bytes.length <= room && !offset ? bytes : bytes.subarray(offset, offset + room);
      this.atMs = atMs;
      this.takeText(this.decoder.decode(piece, { stream: true }));
      this.gauge.add(piece, this.framed !== false);
      offset += piece.length;
    }
  }

  /** No more bytes will come: reads the unfinished frame, or the body that was no event stream. */
  finish(): void {
    if (this.settled) return;
    this.finishing = true;
    this.takeText(this.decoder.decode());
    if (this.framed) this.parser.feed('\n\n');
    if (this.frames.length > 0 || this.framed === undefined) return;
    if (this.framed ? !startsLikeEventStream(this.body) : this.body !== '') this.takeWholeBody();
  }

  private takeText(text: string): void {
    if (this.frames.length === 0) this.body += text;
    if (this.framed === undefined) {
      const first = /\S/.exec(text)?.[0];
      if (first) this.framed = !'{[<'.includes(first);
    }
    if (this.framed !== false) this.parser.feed(text);
  }

  private takeEvent(raw: string): void {
    if (this.frames.length === limits.replyFrames) this.settlement ??= 'frame-count';
    if (this.settled) return;
    const meaning = readPayload(raw);
    // A last frame that lacks only its blank line counts; editors trim that line from saved files.
    const unfinished = this.finishing && (meaning.kind === 'undecodable' || raw === '');
    this.add(raw, unfinished ? { kind: 'partial', text: '' } : meaning);
    if (meaning.kind === 'end') this.settlement = 'end';
    if (meaning.kind === 'error' && meaning.error?.code !== translationFailedCode) {
      this.settlement = 'error';
    }
  }

  private takeWholeBody(): void {
    const meaning = readWholeBody(this.body, this.refused);
    this.add(this.body, meaning);
    this.stored = meaning.stored;
    if (meaning.kind === 'text') this.settlement = 'end';
    if (meaning.kind === 'error') this.settlement = 'error';
    if (meaning.kind === 'unknown') this.settlement = 'foreign';
  }

  private add(raw: string, meaning: Meaning): void {
    const { kind, text, envelope, error, outOfTokens, dialect, queryId } = meaning;
    const frame: Frame = { atMs: this.atMs, raw, kind, text };
    if (envelope) frame.envelope = envelope;
    if (error) frame.error = error;
    if (outOfTokens) frame.outOfTokens = true;
    this.frames.push(frame);
    this.dialect ??= dialect ?? null;
    this.queryId ??= queryId ?? null;
  }
}
