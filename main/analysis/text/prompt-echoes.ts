import type { Span } from '#contract/finding';
import { anyOf, joined, matchesIn } from './spans';

const { raw } = String;

/** The parts of GENIE.AI's and stock OPEA's prompts, and of common instruction formats. */
const promptParts = [
  /(?:USER INFORMATION|CHAT HISTORY|CONTENT FROM THE KNOWLEDGE BASE)\*{0,2} ?:/g,
  /\[(?:Retrieved Document(?: \d{1,3})?|No Relevant Documents Found)\](?!\():?/g,
  /(?<=-{6}\n)RELATED INFORMATION:|^Search query:|^SYSTEM:|^MANDATORY: You MUST respond.*/gm,
  /(?<!#)### ?(?:(?:Search results|Question|Answer|Instruction|Input|Response|Context|System|Human|User|Assistant) ?:|(?:搜索结果|问题|回答)：|你将扮演.*)/gi,
  /<\/?(?:system_prompt|retrieved_documents?)>|<\/(?:context|instructions?|system|documents?)>/g,
  anyOf(
    'gi',
    raw`(?:### )?\bYou are an? (?:helpful|friendly|polite|respectful|honest)[\w, ]{0,50} assistant\b.{0,400}`,
    raw`Your task is to answer the user['’]s.{0,200}|Do not invent or assume information`,
    raw`Here is the conversation history so far:|please answer the user['’]s latest question`,
    raw`refer to the search results obtained from the local knowledge base`,
    raw`If you don['’]t know the answer(?: to a question)?, (?:please don['’]t share|just say).{0,80}`,
    raw`Use the following pieces of (?:retrieved )?context|Cutting Knowledge Date:`,
    raw`Translate the following (?:\w{2,20} )?text (?:from|to|into) .{0,120}`,
    raw`Only provide the translation|You are a professional [\w() -]{0,50}translator`,
  ),
];

const variable = [
  'context|question|query|input|history|documents?|answer|text|prompt|sources?|language|user|username',
  raw`[a-z]{2,20}(?:_[a-z]{1,20}){1,4}`,
].join('|');

const placeholders = [
  // Not after a command or another brace, as in LaTeX.
  anyOf('gi', raw`(?<![\w}^{])\{(?:${variable})\}`),
  /\{\{ ?\.?[A-Za-z_][\w.]{1,40} ?\}\}|\$\{[A-Za-z_][\w.]{1,40}\}|%\([a-z_]{2,40}\)s|\{%-? (?:if|for|end)[^%\n]{0,80}%\}/g,
  /\[(?:insert [^\]\n]{1,60} here|placeholder)\](?!\()/gi,
];

const language = [
  'English|French|Spanish|Portuguese|German|Russian|Arabic|Chinese|Bengali|Indonesian|Thai',
  '(?:Ki)?swahili|Sesotho|Mandinka',
].join('|');
const rest = raw`[^:：\n]{0,80}`;

/** “Here is the translation”, in English and in the languages that are translated into. */
const announcements = [
  raw`(?:here(?: is|['’]s)|below is) (?:the|your|a|my) (?:\w{2,20} ){0,2}(?:translation|translated (?:text|version|answer|response))(?: (?:of|into|in|to|from|you)\b${rest})?`,
  raw`(?:here(?: is|['’]s)|below is) (?:the|your) (?:text|answer|response),? (?:translated\b${rest}|in (?:${language}))`,
  raw`voici (?:la|une|votre) traduction(?: (?:en|du texte|de votre|française)${rest})?|voici le texte traduit${rest}`,
  raw`aqu[ií] (?:está|tienes?|va) (?:la|a) tradu(?:cción|ção)(?: (?:al|en|para|em|del texto|do texto)${rest})?`,
  raw`hier ist die (?:\p{L}{2,20} )?übersetzung(?: (?:ins?|auf|des textes)${rest})?`,
  raw`berikut (?:ini )?(?:adalah )?terjemahan${rest}|(?:hii (?:hapa|ndiyo|ni)|hapa kuna) tafsiri${rest}`,
  raw`вот перевод${rest}|(?:إليك|هذه هي|فيما يلي) (?:ال)?ترجمة${rest}|(?:以下|这|下面)是[^:：\n]{0,20}(?:翻译|译文)`,
  raw`นี่คือ(?:คำ|การ)แปล${rest}|(?:এখানে|নিচে) [^:\n]{0,30}অনুবাদ${rest}`,
].join('|');

const label = [
  raw`(?:(?:${language}) )?translation(?: (?:in|into|to) (?:${language})| \(\w{2,20}\))?|translated text`,
  'traduction(?: en français| française)?|traducción|tradução|übersetzung|terjemahan|tafsiri',
  'перевод|الترجمة|翻译|译文|คำแปล|অনুবাদ',
].join('|');

const preambles = [
  anyOf(
    'gimu',
    raw`^[ *]{0,4}(?:[\p{L}¡ ]{2,16}[,!.，] ?)?(?:${announcements})[ *]{0,3}(?:[:：]|[.。]$)`,
  ),
  anyOf('giu', raw`^[\s*]{0,9}(?:${label})[ *]{0,3}[:：]`),
  /^[ (*]{0,4}Note\*{0,2}:\*{0,2} (?:I(?: have|['’]ve)? translated|This translation (?:is|uses|keeps)).*/gim,
];

export type EchoKind = 'prompt' | 'placeholder' | 'preamble';

/** What was meant for the model or said by the translator, and not for the citizen. */
export const promptEchoesIn = (prose: string): Record<EchoKind, Span[]> => ({
  prompt: joined(matchesIn(prose, promptParts)),
  placeholder: joined(matchesIn(prose, placeholders)),
  preamble: joined(matchesIn(prose, preambles)),
});
