import type { Span } from '#contract/finding';
import { replaced, sliced, unmapped, type MappedText } from './mapped-text';

/** Where a reply's frames stand in its text, which the parser does not tell. */
export interface ReplyParts {
  /** From after the first `data:` of each event to its end, even after the end frame; or a whole JSON body. */
  events: Span[];
  /** Comments, other fields, a web page. */
  others: Span[];
  /** An event's data, with its lines joined. */
  payloadOf: (event: Span) => MappedText;
}

const dataLine = /(?<=^\uFEFF?|[\r\n])(data(?:: ?|(?![^\r\n])))[^\r\n]*/g;
const untilNextDataLine = /[\r\n][^]*?(?<=[\r\n])data(?:: ?|(?![^\r\n]))/g;
const blankLine = /\n\n|\n\r|\r\r/;

export function replyParts(text: string): ReplyParts {
  const reply = unmapped(text);
  if (/^\s*[{[]/.test(text)) {
    return { events: [{ start: 0, end: text.length }], others: [], payloadOf: () => reply };
  }

  const events: Span[] = [];
  const others: Span[] = [];
  let read = 0;
  for (const { 0: line, 1: name = '', index } of text.matchAll(dataLine)) {
    const gap = text.slice(read, index);
    if (/\S/.test(gap)) others.push({ start: read, end: index });
    read = index + line.length;
    const event = events.at(-1);
    if (event && !blankLine.test(gap)) event.end = read;
    else events.push({ start: index + name.length, end: read });
  }
  return {
    events,
    others: [...others, { start: read, end: text.length }],
    payloadOf: ({ start, end }) =>
      replaced(sliced(reply, start, end), untilNextDataLine, () => '\n'),
  };
}
