import { randomUUID } from 'node:crypto';
import { problemOf } from '#contract/problem';
import { questionSchema } from '#contract/question';
import { basicChecks } from '#contract/suite';
import { plainWord } from '../analysis/figures/context';
import {
  fetchStoredQuery,
  type Inspector,
  type StoredQuery,
} from '../products/genie/stored-queries';
import type { NewQuestion } from '../suites/store/questions';
import { turnOf } from './digest';
import type { HeldAnswer } from './store/selecting';

const wordingOf = ({ question }: HeldAnswer) =>
  plainWord(question)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

function unlessDeleted(error: unknown): null {
  if (problemOf(error).code !== 'not-found') throw error;
  return null;
}

function asQuestion(query: StoredQuery, deploymentId: string): NewQuestion[] {
  const { question } = turnOf(query);
  if (!question || !questionSchema.safeParse(question).success) return [];
  const { _key: queryId, userId } = query;
  const origin = { sessionId: randomUUID(), deploymentId, queryId, userId };
  return [{ question, checks: basicChecks, fromCitizen: true, deploymentId, origin }];
}

/** The most asked of these questions, each once. Its record is fetched for the conversation before it. */
export async function mostAsked(answers: HeldAnswer[], most: number, from: Inspector) {
  const byWording = Map.groupBy(answers, wordingOf);
  byWording.delete('');
  const latest = [...byWording.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, most)
    .flatMap((same) => same.slice(0, 1));
  const questions: NewQuestion[] = [];
  for (const { id } of latest) {
    const query = await fetchStoredQuery(from, id).catch(unlessDeleted);
    if (query) questions.push(...asQuestion(query, from.deployment.id));
  }
  return questions;
}
