import type { Envelope } from './envelope';
import type { Moment } from './recording';

export type Dialect = 'bytes' | 'ops' | 'backend' | 'openai' | 'json';

export type FrameKind =
  | 'text'
  | 'translation'
  | 'envelope'
  | 'end'
  | 'error'
  /** Well formed, but of a type that carries nothing for the citizen. */
  | 'unknown'
  | 'undecodable'
  /** The bytes ended inside this frame. */
  | 'partial';

/** One SSE event, or the whole of a reply that is not streamed, with what it means. */
export interface Frame {
  atMs: Moment;
  /** The payload after `data:`. */
  raw: string;
  kind: FrameKind;
  /** Answer text: it replaces what came before in a `translation`, and adds to it otherwise. */
  text: string;
  envelope?: Envelope;
  /** The model server said that it stopped at its token limit. */
  outOfTokens?: true;
  error?: { code: string | null; message: string };
}
