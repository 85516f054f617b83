import type { FindingCode } from '#contract/finding';
import type { Selection } from '#contract/sweep';
import { plainWord } from '../../analysis/figures/context';
import { typedQueryId } from '#contract/queries';
import type { Database } from '../../storage/database';
import type { Digest } from '../digest';
import { codesOf } from '../problem-kinds';
import { inPeriod, subjectOf } from './readings';

/** A digest with what the support check added to it. */
export interface HeldAnswer extends Digest {
  key: number;
  id: string;
  userId: string | null;
  isChecked: boolean;
}

export interface AnswerRow extends Pick<HeldAnswer, 'key' | 'id' | 'userId'> {
  digest: string;
  unsupported: string | null;
}

export const answerColumns = 'key, id, user_id AS userId, digest, unsupported';

export function heldAnswerOf({ key, id, userId, digest, unsupported }: AnswerRow): HeldAnswer {
  const isChecked = unsupported !== null;
  const answer = Object.assign(JSON.parse(digest) as Digest, { key, id, userId, isChecked });
  const codes = JSON.parse(unsupported ?? '[]') as FindingCode[];
  if (codes.length === 0) return answer;
  return answer.tone === 'good'
    ? { ...answer, tone: 'warning', codes: [...codes, ...answer.codes] }
    : { ...answer, codes: [...answer.codes, ...codes] };
}

export const hasProblem = ({ tone }: Pick<Digest, 'tone'>) =>
  tone === 'fault' || tone === 'warning';

const verdicts = {
  good: ({ tone }: Digest) => tone === 'good',
  problem: hasProblem,
  fault: ({ tone }: Digest) => tone === 'fault',
};

const ratings = {
  low: ({ rating }: Digest) => rating === 1 || rating === 2,
  high: ({ rating }: Digest) => rating !== null && rating >= 4,
  any: ({ rating }: Digest) => rating !== null,
  none: ({ rating }: Digest) => rating === null,
};

type Test = (answer: HeldAnswer) => boolean;

function textTest(text: string): Test {
  const [words, queryId] = [plainWord(text).split(/\s+/), typedQueryId(text)];
  return ({ id, userId, question }) => {
    if (id === queryId || (userId && subjectOf(userId) === subjectOf(text))) return true;
    const plain = plainWord(question);
    return words.every((word) => plain.includes(word));
  };
}

function testsOf(selection: Selection): Test[] {
  const { problem, verdict, language, category, document, rating, userId } = selection;
  const text = selection.text?.trim();
  const queryIds = selection.queryIds && new Set(selection.queryIds);
  const tests: (Test | false | '' | undefined)[] = [
    queryIds && (({ id }) => queryIds.has(id)),
    problem && (({ codes }) => codesOf(problem).some((code) => codes.includes(code))),
    verdict && verdicts[verdict],
    rating && ratings[rating],
    language !== undefined && ((answer) => answer.language === language),
    category !== undefined && ((answer) => answer.category === category),
    document && (({ documents }) => documents.some(({ id }) => id === document)),
    userId && ((answer) => subjectOf(answer.userId ?? '') === subjectOf(userId)),
    text && textTest(text),
  ];
  return tests.filter((test) => typeof test === 'function');
}

/** Newest first, one at a time. */
export function* selected(database: Database, source: number, selection: Selection) {
  const { period = { since: 0, until: Number.MAX_SAFE_INTEGER }, byStaff = false } = selection;
  const tests = testsOf(selection);
  const rows = database.each<AnswerRow>(
    `SELECT ${answerColumns} FROM sweep_answers INDEXED BY sweep_answers_by_time
     WHERE ${inPeriod} AND :byStaff = coalesce(subject IN (
       SELECT subject FROM sweep_staff JOIN sweep_sources USING (deployment_id) WHERE key = :source
     ), 0)
     ORDER BY placed_at DESC`,
    { source, ...period, byStaff: Number(byStaff) },
  );
  for (const row of rows) {
    const answer = heldAnswerOf(row);
    if (tests.every((test) => test(answer))) yield answer;
  }
}
