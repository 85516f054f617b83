// Parts of the patterns that find where a sentence ends. They need the flag `u`.

/** A full stop, or its like, unless it closes an initial, a short title or a currency. */
export const stop = String.raw`(?<!(?:^|[\s.(*_|])(?:\p{L}|Mrs?|Ms|Dr|St|No|Art|Rs|K?[Ss]hs?))[.!?]`;

/** These end a sentence even with no space after them. */
export const otherScriptsStop = '[。！？؟।]';

export const sentenceEnd = new RegExp(String.raw`${stop}(?=\s|$)|${otherScriptsStop}`, 'gu');
