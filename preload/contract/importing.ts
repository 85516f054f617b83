import type { Problem } from './problem';
import type { Question, Route } from './question';

export interface ImportedSession {
  id: string;
  /** False if the same thing had been imported before. */
  added: boolean;
  turnCount: number;
  /** The session that this one sent again. */
  rerunOf: string | null;
}

/** What came of one file, or of pasted text. */
export type ImportResult =
  | { kind: 'sessions'; sessions: ImportedSession[] }
  | { kind: 'command'; question: Question; route: Route }
  | { kind: 'refused'; problem: Problem };

/** `curl` with a flag or an address, perhaps after a prompt, on any line. */
export const curlStart =
  /(?<=^|\n)(?:[^\n]{0,200}?[$#%>])?[ \t]*(?:[\w/]{0,40}\/)?curl(?:\.exe)?(?=[ \t\u00a0]+(?:-{1,2}[a-z]|[\\^`]|\$?['"]|\$\{?\w|https?:|[\w.-]{1,200}[:/]\w))/i;

const evidenceStart =
  /^\s*(?:data: ?(?:b?['"]|\{|\[DONE\])|: ?keep-?alive|HTTP\/[\d.]+ \d{3}|\{\s*"(?:log"\s*:\s*\{|kind"\s*:\s*"genie-console-bundle"))/;

/** Whether text that reached the question box is something to import, rather than a question. */
export function isForImport(text: string): boolean {
  const head = text.slice(0, 4096).replace(/^\s*```\w*/, '');
  return evidenceStart.test(head) || curlStart.exec(head.trimStart())?.index === 0;
}
