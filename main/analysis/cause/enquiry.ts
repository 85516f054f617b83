import type { Complaint } from '#contract/cause';
import type { Span } from '#contract/finding';
import { promptOf } from '#contract/question';
import type { DecodedTurn } from '#contract/turn';
import { isEnglish } from '../language/english-or-not';
import { mentionsOf, readFact, type Fact } from './fact';
import { measureAskedIn } from './measures';
import { sentencesOf } from './statements';
import { searchWordsOf } from './terms';
import { topicOf, type Topic } from './topic';
import { possibleWrongValues } from './wrong-value';

/** A complaint about a turn, read into what must be looked for. */
export interface Enquiry {
  turn: DecodedTurn;
  complaint: Complaint;
  fact: Fact;
  /** Null where there is no English wording to match passages by. */
  topic: Topic | null;
  searchWords: string;
  possibleWrong: Fact[];
  askedInEnglish: boolean;
  /** Null where the English answer is not known. */
  modelSaidIt: boolean | null;
  citizenSawIt: boolean;
  /** The text on the screen is not the model's own. */
  translated: boolean;
}

const longestRead = 20_000;

/** `english` is the answer as the model wrote it, if that is known. */
export function enquiryOf(
  turn: DecodedTurn,
  complaint: Complaint,
  english: string | null,
): Enquiry {
  const language = turn.question?.language;
  const asked = turn.question ? promptOf(turn.question).slice(0, longestRead) : '';
  const askedInEnglish = asked !== '' && isEnglish(asked, language);
  const answer = english?.slice(0, longestRead) ?? '';
  // An answer from documents restates its subject, and so can stand in for the question.
  const opening =
    turn.envelope?.sources.length === 0 ? 0 : (sentencesOf(answer).slice(0, 2).at(-1)?.end ?? 0);
  const question = complaint.englishQuestion || (askedInEnglish ? asked : answer.slice(0, opening));
  const earlier = (turn.question?.history ?? [])
    .filter(({ role, content }) => role === 'user' && isEnglish(content, language))
    .map(({ content }) => content.slice(0, longestRead))
    .reverse();
  const topic = topicOf({ question, earlier, answer });

  const typed = readFact(complaint.shouldSay);
  const selected = readFact(complaint.wrongText);
  const isBareNumber = typed.figure !== null && typed.measure === null;
  const fact = isBareNumber
    ? { ...typed, measure: selected.measure ?? measureAskedIn(question) }
    : typed;
  const shown = turn.answer.slice(0, longestRead);
  const translated = shown !== answer;
  // Selected words say where the fault is, so the fact counts only beside them.
  const hasFact = (text: string, spoken?: string) =>
    mentionsOf(fact, text, spoken).some(
      ({ own }) => !text.includes(complaint.wrongText) || own.includes(complaint.wrongText),
    );
  const selection = translated && !selected.figure ? '' : complaint.wrongText;
  return {
    turn,
    complaint,
    fact,
    topic: topic.weights.size > 0 ? topic : null,
    searchWords: searchWordsOf([question, ...earlier.slice(0, 1)].join(' ')),
    possibleWrong: possibleWrongValues(fact, topic, {
      question,
      answer: answer || shown,
      selected: selection,
    }),
    askedInEnglish,
    modelSaidIt: english === null ? null : hasFact(answer, 'en'),
    citizenSawIt: hasFact(shown, translated ? language?.toLowerCase() : 'en'),
    translated,
  };
}

/** Where the shown answer has a value, or the words that the person selected. */
export function spanInAnswer(
  { turn: { answer }, complaint: { wrongText } }: Enquiry,
  value: Fact,
): Span | null {
  const selectedAt = wrongText ? answer.indexOf(wrongText) : -1;
  const mentions = mentionsOf(value, answer.slice(0, longestRead));
  const mention = mentions.find(({ start }) => start >= selectedAt);
  if (mention) return { start: mention.start, end: mention.end };
  return selectedAt < 0 ? null : { start: selectedAt, end: selectedAt + wrongText.length };
}
