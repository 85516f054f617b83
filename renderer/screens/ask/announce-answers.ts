import { word } from '#contract/word';
import { subscribe } from '../../bridge';
import { announce } from '../../ui/notices-store';
import { useAsk } from '../../ask/ask-store';

const spokenCharacters = 2000;

/** A screen reader hears an answer once, when it has ended, and never token by token. */
export function announceAnswers(): void {
  subscribe('turns.ended', ({ sessionId, verdict, answer }) => {
    if (sessionId !== useAsk.getState().sessionId) return;
    const withoutMarkdown = answer.slice(0, spokenCharacters).replace(/[*`#|]+/g, '');
    announce(`${word(verdict.label)}. ${withoutMarkdown}`);
  });
}
