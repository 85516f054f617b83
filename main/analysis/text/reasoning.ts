import type { Span } from '#contract/finding';
import { anyOf, joined, matchesIn } from './spans';

const { raw } = String;

const tagName = [
  raw`(?:\w{2,10}:)?(?:think(?:ing)?|thoughts?|reasoning|reflection|scratchpad)`,
  'inner_monologue|chain_of_thought|thought_process',
  // A translator may translate the tag too.
  'pens(?:ée|er|ar|amiento|amento)|réflexion|denken|gedanken?|(?:ber)?pikir|fikiria?',
  'думать|мысль|размышлени[ея]|تفكير|فكر|思考|คิด',
].join('|');

const opens = '(?:<|&lt;|◁)';
const closes = '(?:>|&gt;|▷)';

const opening = [
  raw`${opens} ?(?:${tagName}) ?${closes}`,
  raw`\[think\](?!\()|<\|(?:begin_of_thought|start_thinking|think(?:ing)?|inner_prefix)\|>`,
  raw`<\|channel\|>analysis|<\|channel>(?:thought)?|<unused94>(?:thought)?`,
  raw`here(?: is|['’]s) (?:my thought|a thinking) process[^:\n]{0,80}:`,
].join('|');

const closing = [
  raw`${opens} ?/ ?(?:${tagName}) ?(?:${closes}|(?!\p{L}))|/think>|(?<![\p{L}<] ?|^\s{0,9})think>`,
  raw`\[/think\]|<\|(?:end_of_thought|end_thinking|/think|inner_suffix)\|>`,
  raw`<\|channel\|>final(?:<\|message\|>)?|assistantfinal|</?channel\|>|<unused95>`,
  raw`\.\.\.done thinking\.|\[begin final response\]`,
].join('|');

/** Ends reasoning that has begun, and alone is an ordinary sentence. */
const weakClosing = raw`here(?: is|['’]s) my response:`;

const marks = anyOf('giu', `(?<opening>${opening})`, `(?<closing>${closing})`, weakClosing);

/** What is left at the start where the server dropped the special tokens, or never sent them. */
const bareOpenings = [
  /^\s{0,9}(?:analysis(?=\p{Lu})|(?:thought|think|analysis)>?\r?\n|Thinking\.\.\.\r?\n|<think\s)/u,
  /^[\s*#]{0,9}(?:thinking|thought) process\**:/i,
  /^\s{0,9}(?:Thought|Reasoning): (?:I|We|The user) /,
];

/** A model that reasons talks of “the user” and to itself; an answer talks to the citizen. */
const aboutTheUser = anyOf(
  'i',
  raw`^\s{0,9}(?:(?:okay|ok|alright|hmm+|so|first|well|right)[,.] (?:so,? )?(?:let(?:['’]s| me) [^.\n]{2,60}\. )?)` +
    raw`(?:the user|they)(?: is| are|['’]s|['’]re| has| just)? (?:ask|want|need|said|wrote|inquir|look)`,
  raw`^\s{0,9}(?:the )?user(?: is| has)? (?:ask|want|inquir)[^]{0,400}?\b(?:I (?:should|need to|must)|let me|we (?:need to|should|must))\b`,
  raw`^\s{0,9}(?:okay, |alright, )?(?:so )?(?:we|I) (?:need|have) to (?:answer|respond|figure out)\b[^]{0,200}?\b(?:the user|user['’]s|let me)\b`,
  '^\\s{0,9}(?:好的|嗯)，(?:现在)?用户(?:问|想|在问|询问)',
);

/** Some families wrap the answer too. One tag alone could be a blank to fill in. */
const answerTags = /<(answer|response|final_answer)>|<\/(?:answer|response|final_answer)>/g;

function firstParagraph(text: string): Span {
  const length = text.slice(10).search(/\n[ \r]?\n/);
  return { start: 0, end: length < 0 ? text.length : 10 + length };
}

/** A model's reasoning, with the tags around it. */
export function reasoningIn(prose: string): Span[] {
  const spans: Span[] = [];
  let openAt = bareOpenings.some((pattern) => pattern.test(prose)) ? 0 : null;
  for (const { 0: mark, index, groups } of prose.matchAll(marks)) {
    if (groups?.opening) openAt ??= index;
    else if (groups?.closing || openAt !== null) {
      // Many templates put the opening tag in the prompt, so the reply has only the closing one.
      const start = openAt ?? (spans.length === 0 ? 0 : index);
      spans.push({ start, end: index + mark.length });
      openAt = null;
    }
  }
  if (openAt !== null) spans.push({ start: openAt, end: prose.length });
  if (spans.length === 0 && aboutTheUser.test(prose)) spans.push(firstParagraph(prose));
  const wrapping = matchesIn(prose, [answerTags]);
  const isWrapped = spans.length > 0 || wrapping.some(({ start }) => prose[start + 1] === '/');
  return joined(isWrapped ? [...spans, ...wrapping] : spans);
}
