import { edited, sliced, unmapped, type Edit, type MappedText } from './mapped-text';

/** Where a reply's frames stand in its text, which the parser does not tell. */
export interface ReplyParts {
  /** What follows `data:` in each event, even after the end frame; or a whole JSON body. */
  payloads: MappedText[];
  /** Comments, other fields, a web page. */
  others: MappedText[];
}

const dataLine = /(?<=^\uFEFF?|[\r\n])(data(?:: ?|(?![^\r\n])))[^\r\n]*/g;
const blankLine = /\n\n|\n\r|\r\r/;

export function replyParts(text: string): ReplyParts {
  const reply = unmapped(text);
  if (/^\s*[{[]/.test(text)) return { payloads: [reply], others: [] };

  const events: { start: number; end: number; lineBreaks: Edit[] }[] = [];
  const others: MappedText[] = [];
  let read = 0;
  for (const { 0: line, 1: name = '', index } of text.matchAll(dataLine)) {
    const gap = sliced(reply, read, index);
    if (/\S/.test(gap.text)) others.push(gap);
    const [start, end] = [index + name.length, index + line.length];
    const event = events.at(-1);
    if (event && !blankLine.test(gap.text)) {
      event.lineBreaks.push({ start: read - event.start, end: start - event.start, text: '\n' });
      event.end = end;
    } else {
      events.push({ start, end, lineBreaks: [] });
    }
    read = end;
  }
  return {
    payloads: events.map(({ start, end, lineBreaks }) =>
      edited(sliced(reply, start, end), lineBreaks),
    ),
    others: [...others, sliced(reply, read)],
  };
}
