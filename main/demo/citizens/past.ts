import type { DemoId } from '#contract/demo';
import { answerQuery } from '../backend/answer-query';
import { openQuery, type QueryBody, type StoredQuery } from '../backend/stored-query';
import { KnowledgeBase } from '../knowledge-base/knowledge-base';
import type { LogLine } from '../monitoring/log-line';
import { createStack } from '../stack';
import { crowdVisits } from './crowd';
import { subjectOf } from './people';
import { storyVisits } from './stories';
import type { Visit } from './visit';
import { sampleVisits } from './visits';

export interface PastOptions {
  /** `sample` is eleven queries. `month` adds a story for each cause, and four weeks of use. */
  history?: 'sample' | 'month';
}

/** What happened before the demo started. */
export interface Past {
  queries: StoredQuery[];
  logs: LogLine[];
}

/** Runs the real pipeline, once for each different request. */
function createAnswerer(variant: DemoId) {
  // Its own knowledge base keeps the past as it was, whatever has been switched since.
  const knowledgeBase = new KnowledgeBase(variant);

  async function run(body: QueryBody, fault: Visit['fault']) {
    // A stack of their own keeps these out of today's traces and metrics.
    const stack = createStack(knowledgeBase, { pace: 0, fault });
    const parent = stack.telemetry.continueTrace();
    const { text, metadata } = await answerQuery(stack, openQuery(body, ''), { parent });
    return { response: text, metadata, lines: stack.telemetry.logs };
  }

  const answers = new Map<string, ReturnType<typeof run>>();
  return (body: QueryBody, fault: Visit['fault']) => {
    const key = JSON.stringify([body.messages, body.context, fault]);
    const answer = answers.get(key) ?? run(body, fault);
    answers.set(key, answer);
    return answer;
  };
}

/** Spreads a turn's lines over the time that it took. */
const linesOf = (lines: LogLine[], queryId: string, from: number, ms: number): LogLine[] =>
  lines.map((line, index) => ({
    ...line,
    at: from + Math.round((ms * (index + 1)) / lines.length),
    fields: 'queryId' in line.fields ? { queryId } : line.fields,
  }));

export async function inventPast(
  variant: DemoId,
  issuer: string,
  now: number,
  { history = 'sample' }: PastOptions,
): Promise<Past> {
  const answer = createAnswerer(variant);
  const past: Past = { queries: [], logs: [] };
  const month = history === 'month' ? [...storyVisits(now), ...crowdVisits(now)] : [];

  for (const visit of [...sampleVisits(now), ...month]) {
    const { id, citizen, questions, language = 'EN', category = null, responseTime = 2400 } = visit;
    const context = { language, categoryLabel: category, serviceLabels: [] };
    let messages: QueryBody['messages'] = [];

    for (const [turn, content] of questions.entries()) {
      const turnsLeft = questions.length - 1 - turn;
      const at = visit.at + turn * 60_000;
      messages = [...messages, { role: 'user', content }];
      const body = { sessionId: `web-${id}`, messages, ...(!visit.sparse && { context }) };
      const fault = turnsLeft === 0 ? visit.fault : 'none';
      const { response, metadata, lines } = await answer(body, fault);
      const feedback = turnsLeft === 0 && visit.feedback;
      const providedAt = new Date(Math.min(at + 90_000, now)).toISOString();
      const _key = String(Number(id) - turnsLeft);
      past.queries.push({
        ...openQuery(body, `${issuer}#${subjectOf(citizen)}`, new Date(at)),
        _key,
        isAnswered: true,
        response,
        metadata,
        responseTime: visit.sparse ? undefined : responseTime,
        ...(feedback && { userFeedback: { ...feedback, providedAt } }),
      });
      past.logs.push(...linesOf(lines, _key, at, responseTime));
      messages = [...messages, { role: 'assistant', content: response }];
    }
  }
  return past;
}
