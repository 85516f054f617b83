import { randomBytes } from 'node:crypto';
import type { ServiceName } from '../switchboard';
import type { LoggingService, LogLevel, LogLine } from './log-line';
import { Span, type FinishedSpan } from './span';

export interface ChatSample {
  /** Seconds since 1970. */
  at: number;
  seconds: number;
  error: boolean;
  abstained: boolean;
}

const secondsSince = (start: number) => (performance.now() - start) / 1000;

/** The record of what the demo really did, from which all its monitoring is served. */
export class Telemetry {
  readonly spans: FinishedSpan[] = [];
  readonly chats: ChatSample[] = [];
  readonly calls: { service: ServiceName; seconds: number }[] = [];
  readonly logs: LogLine[] = [];
  private readonly startedAt = performance.now();

  uptimeSeconds(): number {
    return Math.floor(secondsSince(this.startedAt));
  }

  /** The caller's place in its trace, or a new trace where it sent none. */
  continueTrace(traceparent?: string | string[]): Span {
    const [, traceId = randomBytes(16).toString('hex'), id] =
      /^00-([\da-f]{32})-([\da-f]{16})-[\da-f]{2}$/.exec(String(traceparent)) ?? [];
    return new Span({ traceId, id, service: 'caller', finished: this.spans });
  }

  async time<Result>(service: ServiceName, work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await work();
    this.calls.push({ service, seconds: secondsSince(start) });
    return result;
  }

  async countChat<Result extends { abstentionReason?: string }>(work: () => Promise<Result>) {
    const start = performance.now();
    let result: Result | undefined;
    try {
      result = await work();
      return result;
    } finally {
      this.chats.push({
        at: Date.now() / 1000,
        seconds: secondsSince(start),
        error: result === undefined,
        abstained: result?.abstentionReason !== undefined,
      });
    }
  }

  log(level: LogLevel, service: LoggingService, message: string, fields = {}): void {
    this.logs.push({ at: Date.now(), level, service, message, fields });
  }
}
