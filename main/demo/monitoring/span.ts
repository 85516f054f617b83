import { randomBytes } from 'node:crypto';

export type Attributes = Record<string, string | number | boolean>;

export interface FinishedSpan {
  traceId: string;
  id: string;
  parentId: string | undefined;
  service: string;
  name: string;
  /** Microseconds since 1970. */
  start: number;
  end: number;
  attributes: Attributes;
}

interface SpanContext {
  traceId: string;
  /** Undefined at the top of a trace that no caller began. */
  id: string | undefined;
  /** The service that spans started from here belong to. */
  service: string;
  finished: FinishedSpan[];
}

const microsecondsNow = () => Math.round((performance.timeOrigin + performance.now()) * 1000);

/** A place in a trace, from which further spans start. */
export class Span {
  private readonly attributes: Attributes = {};

  constructor(private readonly context: SpanContext) {}

  in(service: string): Span {
    return new Span({ ...this.context, service });
  }

  set(attributes: Attributes): void {
    Object.assign(this.attributes, attributes);
  }

  async run<Result>(name: string, work: (span: Span) => Promise<Result>): Promise<Result> {
    const { span, end } = this.start(name);
    try {
      return await work(span);
    } catch (error) {
      span.set({ error: true, 'otel.status_code': 'ERROR' });
      throw error;
    } finally {
      end();
    }
  }

  /** A span that only carries attributes. */
  mark(name: string, attributes: Attributes): void {
    const { span, end } = this.start(name);
    span.set(attributes);
    end();
  }

  private start(name: string) {
    const { traceId, id: parentId, service, finished } = this.context;
    const id = randomBytes(8).toString('hex');
    const span = new Span({ ...this.context, id });
    const begun = { traceId, id, parentId, service, name, start: microsecondsNow() };
    const end = () =>
      void finished.push({ ...begun, end: microsecondsNow(), attributes: span.attributes });
    return { span, end };
  }
}
