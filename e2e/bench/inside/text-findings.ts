import { readTurn } from '../../../main/analysis/read-turn';
import { askedIn } from '../../../main/analysis/fixtures/replies';

/** The findings of an answer that came on the backend route with one good source. */
export function findingsOf(answer: string, language: string) {
  return readTurn(askedIn(language.toUpperCase(), answer)).findings.map(({ code, spans }) => ({
    code,
    marked: spans.map(({ start, end }) => answer.slice(start, end)),
  }));
}
