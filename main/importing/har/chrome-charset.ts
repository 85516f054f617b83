import type { HarEntry } from './har-entry';

/** What Chrome and Edge call themselves in a HAR file. Safari is "WebKit Web Inspector". */
const chromeCreator = 'WebInspector';

// Without `stream`, some releases of Node read this charset as Latin-1.
const windows1252 = new TextDecoder('windows-1252').decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
  { stream: true },
);

/** Chrome reads an event stream that names no charset as windows-1252, and saves that text. */
export function isHeldAsWindows1252({ response, _initiator }: HarEntry, creator?: string): boolean {
  const { content, headers = [] } = response ?? {};
  const header = headers.find(([name]) => name.toLowerCase() === 'content-type')?.[1];
  const type = `${content?.mimeType ?? ''} ${header ?? ''}`;
  const byChrome = creator === undefined ? _initiator !== undefined : creator === chromeCreator;
  return byChrome && !content?.encoding && /event-stream/i.test(type) && !/charset=/i.test(type);
}

/** The bytes behind such text. Null where they cannot be an event stream, which is always UTF-8. */
export function bytesBehindWindows1252(text: string): Uint8Array | null {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const byte = code < 256 ? code : windows1252.indexOf(text.charAt(index));
    if (byte < 0) return null;
    bytes[index] = byte;
  }
  try {
    // With `stream`, a reply that was cut inside a character still passes.
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return bytes;
  } catch {
    return null;
  }
}
