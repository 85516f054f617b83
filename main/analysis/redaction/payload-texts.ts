import { mask } from '#contract/escalation';
import { parseJson } from '../../protocol/json-value';
import { readPayload } from '../../protocol/read-payload';
import { unescapeBytes, unescapeString } from './escapes';
import { jsonLeaves, type Leaf } from './json-leaves';
import { sliced, type MappedText } from './mapped-text';

/** One frame's share of a text that came in many. */
interface Share {
  value: MappedText;
  /** Its place in the frames: the answer, LangChain's second copy of each token, reasoning. */
  stream: string;
  /** How its dialect writes the mask. */
  spelling: string;
  isAnswer: boolean;
}

/** A frame's text, sorted into what must be read joined to other frames, and what stands alone. */
export interface PayloadTexts {
  isTranslation: boolean;
  shares: Share[];
  leaves: Leaf[];
  plain: MappedText[];
}

const maskInBytes = String.raw`\xe2\x96\x88`;
const streamedKey = /^(?:content|value|text|delta|reasoning|reasoning_content)$/;

const isStreamed = ({ key, field, parent }: Leaf) =>
  streamedKey.test(key) && field === 'text' && parent.under !== 'source_documents';

export function payloadTexts(payload: MappedText): PayloadTexts {
  const meaning = readPayload(payload.text);
  const isTranslation = meaning.kind === 'translation';
  const texts: PayloadTexts = { isTranslation, shares: [], leaves: [], plain: [] };

  function addJson(json: MappedText): void {
    if (parseJson(json.text) === undefined) texts.plain.push(json);
    let answered = 0;
    for (const leaf of jsonLeaves(json)) {
      if (!isStreamed(leaf)) {
        texts.leaves.push(leaf);
        continue;
      }
      const { value, key, parent } = leaf;
      const isAnswer = meaning.text.startsWith(value.text, answered);
      if (isAnswer) answered += value.text.length;
      const stream = [parent.tag, parent.under, key].join();
      texts.shares.push({ value, stream, spelling: mask, isAnswer });
    }
  }

  const { 0: opening = '', 1: sign } = /^\s*(b['"]|['"]|(?=[{[]))/.exec(payload.text) ?? [];
  if (sign === undefined) {
    texts.plain.push(payload);
  } else if (sign.startsWith('b')) {
    const isAnswer = meaning.kind === 'text';
    const end = isAnswer ? payload.text.trimEnd().length - 1 : undefined;
    const value = unescapeBytes(sliced(payload, opening.length, end));
    texts.shares.push({ value, stream: 'bytes', spelling: maskInBytes, isAnswer });
  } else if (sign !== '') {
    const end = payload.text.trimEnd().endsWith(sign) ? payload.text.lastIndexOf(sign) : undefined;
    addJson(unescapeString(sliced(payload, opening.length, end)));
  } else if (payload.text.trim() !== '[DONE]') {
    addJson(payload);
  }
  return texts;
}
