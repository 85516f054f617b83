import { demoQuestions } from '#contract/demo';
import { firstCitizen } from './people';
import type { Visit } from './visit';

const visits: (Omit<Visit, 'id' | 'citizen' | 'at'> & { hoursAgo: number })[] = [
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

/** A few conversations of the past week, some of them with a fault. */
export const sampleVisits = (now: number): Visit[] =>
  visits.map(({ hoursAgo, ...visit }, index) => ({
    ...visit,
    id: String(47_010 + index * 10),
    citizen: firstCitizen + index,
    at: now - hoursAgo * 3_600_000,
  }));
