import { sentencesOf } from './sentences';
import { anyOf } from './spans';

const { raw } = String;

const not = raw`(?: not|n['’]t)`;
const sources =
  'documents?|documentation|context|sources?|knowledge base|search results?|information|content|materials?|passages?|texts?|records|data(?:base)?';
const near = raw`[^.;]{0,80}?`;

const cannotAnswer = anyOf(
  'iu',
  raw`\b(?:I|we)(?: \w{1,12}ly| really| just)?(?: do${not}| did${not}) (?:\w{1,12}ly )?(?:know|(?:have|find|see|possess)\b${near}\b(?:information|details?|data|answer|access|knowledge|anything|documents?|context))`,
  raw`\b(?:I|we)(?: can(?: ?not|['’]t)| could${not}|(?: am| are| was| were|['’]m|['’]re) (?:unable|not able|not in a position) to| was${not} able to) (?:\w{1,12}ly )?(?:answer|find|locate|provide|give|help|assist|tell|say|determine|confirm|offer)`,
  raw`\b(?:I|we) (?:have|found|could find) no\b${near}\b(?:information|details|data|answer|documents?)|\bI(?: am|['’]m) not (?:sure|certain|aware)`,
  raw`\b(?:${sources})\b${near}(?:\bdo(?:es)?|\bdid)${not} (?:\w{1,12}ly |seem to |appear to )?(?:contain|include|mention|provide|say|specify|cover|address|have|state|offer|discuss|answer|return|give)`,
  raw`\b(?:${sources}) (?:contains?|has|have|makes?|gives?|says?) no(?:thing)?\b|\bnone of the (?:\w{1,12} )?(?:${sources})`,
  raw`\b(?:there(?: is| are| was|['’]s)(?: no|${not} (?:any|enough))|^no|insufficient|not enough) (?:\w{1,12} ){0,2}(?:information|mention|details)\b|\bno (?:relevant|matching) (?:documents?|results|content)`,
  raw`\b(?:information|answer|details)\b${near}(?:\b(?:is|are|was)(?: currently)?(?:${not} (?:currently )?(?:available|provided|found|included|present|in the)| unavailable)|could${not} be found)`,
  raw`(?:\bnot|n['’]t) (?:\w{1,12}ly )?(?:mentioned|covered|specified|stated|addressed|found|available|included) (?:in|by) (?:the|my|our) (?:\w{1,12} )?(?:${sources})|\b(?:outside|beyond) (?:of )?(?:my|the) (?:scope|knowledge)`,
  // With streamed translation, the English text never reaches the console.
  raw`je ne (?:sais|dispose|trouve|peux|suis) pas(?! sûr que)|je n['’]ai (?:pas|trouvé aucune|aucune)|ne (?:contien|mentionn|fourni|précis)\p{L}{1,5} (?:pas|aucun)|aucune information`,
  raw`\bno (?:lo sé|tengo|dispongo|puedo|pude|encontré|he (?:encontrado|podido)|contienen?|mencionan?|hay información)`,
  raw`não (?:sei|tenho|posso|consegui|encontrei|cont[êé]m|mencionam?|há informaç)`,
  raw`keine (?:\p{L}{1,14} )?(?:informationen|angaben)|ich (?:weiß|kann) [^.]{0,40}nicht`,
  raw`tidak (?:tahu|(?:dapat|bisa) (?:menjawab|menemukan|memberikan)|(?:memiliki|menemukan|berisi|memuat|ada|mengandung) informasi)`,
  raw`\b(?:sijui|siwezi|sikupata|sikuweza)\b|\b(?:sina|hakuna|hazina|haina) (?:habari|taarifa|maelezo)`,
  raw`я не (?:знаю|могу|наш[её]л|смог)|нет (?:\p{L}{1,14} )?(?:информации|сведений|данных)|не содерж\p{L}{1,5} (?:\p{L}{1,14} )?(?:информаци|сведени)`,
  raw`لا (?:أعرف|أعلم|أستطيع|يمكنني|أملك)|لم (?:أجد|أتمكن)|(?:لا (?:تحتوي|تتوفر|توجد|تتضمن)|ليس لدي)[^.]{0,40}معلومات`,
  raw`我不知道|无法(?:回答|提供|找到|给出)|(?:没有|找不到|未找到|不包含|未提供|未提及)[^。，]{0,24}(?:信息|资料|内容)`,
  raw`ไม่(?:มี|พบ)(?:ข้อมูล|เรื่อง)|ไม่ทราบ|ไม่สามารถ(?:ตอบ|ให้คำตอบ)|তথ্য (?:নেই|পাইনি|পাওয়া যায়নি)|আমি জানি না`,
);

/** Apologies, offers of other help, and advice to ask someone else. */
const courtesy = anyOf(
  'iu',
  raw`\b(?:sorry|apolog|unfortunately|thank|hello|hi\b|dear\b|good question|contact|consult|reach(?:ing)? out|refer(?:ring)? to|rephras|clarif|let me know|feel free|anything else|(?:an)?other question|(?:happy|glad|here|like me) to (?:help|assist)|recommend|suggest|more (?:details|context|information)|try (?:again|asking)|please (?:ask|check|try|provide)|(?:check|visit)(?:ing)? (?:with|the (?:official|relevant))|official website|may (?:want|wish) to|(?:they|it) only (?:covers?|discuss))`,
  'désolé|veuillez|contacte|hésitez|recommande|lo siento|consult|recomiendo|comuníquese|desculpe|lamento|contat[eo]|recomendo',
  'tut mir leid|wenden sie|kontaktieren|maaf|silakan|hubungi|samahani|tafadhali|wasiliana|извините|обратитесь|рекоменду',
  'آسف|عذر|يرجى|أنصح|抱歉|对不起|咨询|联系|建议|ขออภัย|โปรด|กรุณา|দুঃখিত|যোগাযোগ',
);

/** “…, but the fee is 300” goes on to answer. “Sorry, but…” does not. */
const turnsTo =
  /(?:,|;) (?:but|however|although|though|mais|pero|mas|aber|tetapi|namun|lakini|но)\b|但|لكن|^however\b|;/iu;

/** Words before the refusal that answer something, or that are about the citizen's own papers. */
const saysMore = /\b(?:but|although|though|and|if|when|unless)\b|;|\byour $/i;
const preface =
  /sorry|apolog|afraid|thank|like to|love to|understand|searched|looked|checked|based on/i;
/** Whom to call is no answer, and redaction may have masked it. */
const phoneNumbers = /\p{Nd}[\p{Nd} -]{6,20}/gu;

const longestRefusal = 700;

function addsNothing(sentence: string): boolean {
  const refusalAt = sentence.search(cannotAnswer);
  const rest = sentence.slice(Math.max(0, refusalAt));
  if (refusalAt < 0) return courtesy.test(rest) && !/\p{Nd}/u.test(rest.replace(phoneNumbers, ''));
  const turnAt = rest.search(turnsTo);
  const lead = sentence.slice(0, refusalAt);
  const answersFirst = saysMore.test(lead) && !preface.test(lead);
  return !answersFirst && (turnAt < 0 || courtesy.test(rest.slice(turnAt)));
}

/** Whether a text says that it cannot answer, and nothing else but courtesies. */
export function onlyDeclines(text: string): boolean {
  if (text.length > longestRefusal || !cannotAnswer.test(text)) return false;
  return sentencesOf(text).every((sentence) => addsNothing(sentence.text));
}
