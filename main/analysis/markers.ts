/** What ChatQnA uses inside prompts, and should strip from every answer. */
export const separatorMarker = '|<-MSG->|';
export const confidenceMarker = String.raw`\[\[ *CONF *: *\d{1,3} *\]\]`;
/** Counts only at the start of a line. */
export const roleMarker = String.raw`^[ \t]*(?:USER|ASSISTANT):`;
export const blankRuns = /\n{3,}/g;
export const userLine = /^[ \t]*USER:.*\n?/gm;
