// Parts of the patterns that find where a sentence ends. They need the flag `u`.

/** Short titles and currencies, whose full stop ends no sentence. */
export const shortForm = 'Mrs?|Ms|Dr|Prof|St|No|Art|Rs|K?[Ss]hs?';

/** A full stop, or its like, unless it closes an initial or a short form. */
export const stop = String.raw`(?<!(?:^|[\s.(*_|])(?:\p{L}|${shortForm}))[.!?]`;

/** These end a sentence even with no space after them. */
export const otherScriptsStop = '[。！？؟।]';

export const sentenceEnd = new RegExp(String.raw`${stop}(?=\s|$)|${otherScriptsStop}`, 'gu');
