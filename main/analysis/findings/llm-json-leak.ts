import type { Span } from '#contract/finding';
import { definePhrases } from '#contract/phrase';
import { inAnswer, type Rule } from './rule';

const says = definePhrases('llm-json-leak', {
  label: 'Leaked JSON',
  message: 'Raw JSON from the model server stands in the answer.',
  nextStep:
    'ChatQnA passed on a frame that it could not read. Escalate this session to the platform team.',
});

const signature =
  /"object": ?"(?:chat\.completion|text_completion|error")|"id": ?"(?:chat)?cmpl-|"(?:prompt|completion|total)_tokens": ?\d|"choices": ?\[\{"(?:index|delta)"|^\{"error": ?\{"(?:message|object|code|type)"|"error_type": ?"/;

/** The end of the object that opens at `start`, or of the text where it never closes. */
function endOfObject(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === '{') depth++;
    else if (!inString && character === '}' && --depth === 0) return index + 1;
  }
  return text.length;
}

function leakedObjects(text: string): Span[] {
  const spans: Span[] = [];
  const opening = /\{"(?:id|object|error|choices|usage|created|model)":/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const span = { start: match.index, end: endOfObject(text, match.index) };
    if (signature.test(text.slice(span.start, span.end))) spans.push(span);
    opening.lastIndex = span.end;
  }
  return spans;
}

export const llmJsonLeak: Rule = {
  code: 'llm-json-leak',
  severity: 'fault',
  basis: 'observed',
  owner: 'platform',
  label: says.label,
  find(turn) {
    const spans = leakedObjects(turn.answer);
    if (spans.length === 0) return null;
    return {
      message: says.message,
      ...inAnswer(turn, spans),
      nextStep: says.nextStep,
    };
  },
};
