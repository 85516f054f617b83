import type { Span } from '#contract/finding';
import { readBytesLiteral } from '../../protocol/python-literal';
import { anyOf, hidden, joined, matchesIn } from './spans';

const { raw } = String;

/** Names that mean nothing else, so they count with their brackets half or wholly stripped. */
const unmistakable = [
  'eot_id|eom_id|(?:start|end)_header_id|(?:begin|end)_of_text|python_tag|endoftext',
  'im_(?:start|end|sep)|(?:start|end)_of_(?:turn|role)|(?:begin|end)▁of▁sentence',
].join('|');

const turnStart = raw`<\|(?:start_header_id|im_start|start_of_role|start)\|>|<start_of_turn>`;
const turnEnd = raw`<\|(?:eot_id|im_end|end_of_text|end)\|>|<end_of_turn>`;

const specialTokens = [
  // The role that opens a turn, and all of a turn that the model wrote for the citizen.
  anyOf(
    'g',
    raw`(?:${turnStart})(?:(?:assistant|model|system)\b|user\b[^]{0,1000}?(?=${turnEnd}|$))`,
  ),
  // Llama, Qwen, Granite, Phi, gpt-oss and DeepSeek; Gemma 4 has a bar on one side only.
  /<[|｜] ?\/?[A-Za-z][\w▁.:/ -]{0,48}[|｜]>|<\|[a-z_"]{1,24}\|?>|<[a-z_]{3,24}\|>/g,
  anyOf('g', raw`<?[|｜]?/?(?<![A-Za-z_])(?:${unmistakable})(?![a-z_])[|｜]?>?`),
  // A token that the end of the text cut short.
  /<[|｜][a-z_▁]{0,24}[|｜]?$/g,
  /<\/?(?:eos|bos|pad|unk|eot|eop|sop|endofturn|unused\d{1,4}|extra_id_\d{1,3}|SPECIAL_\d{1,4}|seed:[be]os|(?:start|end)_of_image)>/g,
  // Mistral, Llama 2 and GLM.
  /\[\/?(?:INST|SYSTEM_PROMPT|AVAILABLE_TOOLS|TOOL_(?:CALLS|RESULTS|CONTENT)|ARGS|CALL_ID|gMASK|PAD|UNK|EOS|CLS)\](?!\()|<<\/?SYS>>/g,
  // The next turn's role, where the tokens around it were dropped.
  /(?<=[.!?])(?:assistant|user|model)(?=\r?\n|$)|(?<=^\s{0,9}|\n\n)assistant(?=\r?\n)/g,
];

const toolTag = raw`(?:\w{2,10}:)?(?:tool_?calls?|tool_(?:response|result|use|code)|function_calls?)`;
const toolCalls = [
  anyOf('gi', raw`<${toolTag}>(?:[^<]{0,2000}</${toolTag}>)?`, `</${toolTag}>`),
  /<function=[\w.-]{1,64}>|<\/function>|<invoke name=|<(?:start|end)_function_call>/g,
  /\bfunctools\[|\bto=(?:functions|browser|python)\b[\w.]{0,64}|assistantcommentary/g,
  /\{\s{0,9}(?:"type": ?"function",\s{0,9})?"(?:name|tool|function|action)": ?"[\w.-]{1,64}",\s{0,9}"(?:arguments|parameters|args|action_input)": ?.{0,500}/g,
  /"tool_calls": ?\[|^\[[a-z_][\w.]{2,64}\(\w{1,32}=.{1,500}\)\]$|^Action Input: .*/gm,
];

const literal = raw`b(?:'(?:[^'\\\n]|\\.){0,200}'|"(?:[^"\\\n]|\\.){0,200}")`;
const ofWords = raw`(?=b['"][^'"]{2})${literal}`;
const bytesLiterals = [
  anyOf(
    'g',
    raw`(?<![\w'’])${literal}(?:${literal})+|(?<![\w'’])${ofWords}(?:\s{0,2}(?:data: )?${literal})+`,
  ),
  // One alone must be told from “option b's” and “plan 'b'”.
  anyOf('g', raw`(?<![\w'"’-])(?!b's\b)${ofWords}(?!\w)`),
  /^\s{0,9}b(['"])[^]*\1\s{0,9}$/g,
  /(?<=\w)b' [^'\n]{1,40}'(?!\w)/g,
];

/** `<s>old</s>` inside a sentence strikes words out. Between two words, either is only mentioned. */
function sentenceTokens(prose: string): Span[] {
  const struck = matchesIn(prose, [/(?<!^\s{0,9})<s>[^<\n]{1,80}<\/s>/g]);
  return matchesIn(hidden(prose, struck), [/(?<![\w}] )<\/?s>|<\/?s>(?! \S)/g]);
}

const anyLiteral = /\s*(?:data: )?(b'(?:[^'\\]|\\.)*'|b"(?:[^"\\]|\\.)*")/gy;

/** The words inside a run of bytes literals, which belong to the answer. */
export function wordsInBytes(run: string): string {
  const text = run.trim();
  const literals = Array.from(text.matchAll(anyLiteral));
  const isAllRead = literals.map(([whole]) => whole).join('') === text;
  if (!isAllRead) return readBytesLiteral(text) ?? text;
  return literals.map(([, literal = '']) => readBytesLiteral(literal)).join('');
}

export type TokenKind = 'token' | 'toolCall' | 'bytes';

/** What the model server or ChatQnA should have decoded or removed. */
export const templateTokensIn = (prose: string): Record<TokenKind, Span[]> => ({
  toolCall: joined(matchesIn(prose, toolCalls)),
  token: joined([...matchesIn(prose, specialTokens), ...sentenceTokens(prose)]),
  bytes: joined(matchesIn(prose, bytesLiterals)),
});
