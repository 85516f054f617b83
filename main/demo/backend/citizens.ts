import { demoQuestions, type DemoFault } from '#contract/demo';
import type { Library } from '../knowledge-base/knowledge-base';
import { createStack } from '../stack';
import { answerQuery } from './chat-routes';
import { openQuery, type QueryBody, type StoredQuery } from './stored-query';

interface Visit {
  hoursAgo: number;
  questions: string[];
  language?: string;
  /** The fault and the rating belong to the last question. */
  fault?: DemoFault;
  feedback?: { rating: number; comment: string };
}

const visits: Visit[] = [
  { hoursAgo: 170, questions: [demoQuestions[0]], feedback: { rating: 5, comment: 'Very clear.' } },
  { hoursAgo: 120, questions: ['Comment déclarer une naissance ?'], language: 'FR' },
  { hoursAgo: 96, questions: ['كيف أجدد بطاقة الهوية؟'], language: 'AR' },
  {
    hoursAgo: 75,
    questions: ['Can I keep bees on my roof?'],
    feedback: { rating: 2, comment: 'It did not know.' },
  },
  { hoursAgo: 52, questions: ['How do I apply for a passport?', 'How much does it cost?'] },
  {
    hoursAgo: 30,
    questions: [demoQuestions[2]],
    fault: 'no-sources',
    feedback: { rating: 2, comment: 'No document to check this against.' },
  },
  { hoursAgo: 26, questions: ['When can I claim my pension?'], fault: 'weak-sources' },
  {
    hoursAgo: 8,
    questions: ['How do I get a business permit?'],
    fault: 'repetition',
    feedback: { rating: 1, comment: 'It said the same thing again and again.' },
  },
  {
    hoursAgo: 3,
    questions: [
      'When are the district offices open?',
      'How do I renew my old identity card? Call me on +1 202 555 0143 or write to citizen@example.org.',
    ],
    fault: 'leaked-marker',
    feedback: { rating: 1, comment: 'Strange signs at the end of the answer.' },
  },
];

/** The past week's queries: invented questions, answered by the real pipeline. */
export async function citizensQueries(library: Library, issuer: string): Promise<StoredQuery[]> {
  const queries: StoredQuery[] = [];
  for (const [index, visit] of visits.entries()) {
    const { hoursAgo, questions, language = 'EN', fault, feedback } = visit;
    const number = 1001 + index;
    let messages: QueryBody['messages'] = [];

    for (const [turn, content] of questions.entries()) {
      const isLast = turn === questions.length - 1;
      // A stack of their own keeps these out of today's traces, metrics and logs.
      const stack = createStack(library, { pace: 0, fault: isLast ? fault : 'none' });
      messages = [...messages, { role: 'user', content }];
      const query = openQuery(
        { sessionId: `web-${number}`, messages, context: { language } },
        `${issuer}#citizen-${number}`,
        new Date(Date.now() - (hoursAgo * 60 - turn) * 60_000),
      );
      const { record } = await answerQuery(stack, query, {
        parent: stack.telemetry.continueTrace(),
      });
      const rating = isLast && feedback && { ...feedback, providedAt: query.timestamp };
      queries.push({ ...record, ...(rating && { userFeedback: rating }) });
      messages = [...messages, { role: 'assistant', content: record.response }];
    }
  }
  return queries;
}
