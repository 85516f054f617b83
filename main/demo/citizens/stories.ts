import { demoQuestions, demoStoryQueries as ids } from '#contract/demo';
import { outage } from './crowd';
import { firstCitizen } from './people';
import type { Visit } from './visit';

const complaint = (comment: string) => ({ rating: 1, comment });

const stories: (Omit<Visit, 'at' | 'citizen'> & { hoursAgo?: number })[] = [
  {
    id: ids['not-ingested'],
    hoursAgo: 20,
    questions: [demoQuestions[0]],
    category: 'Identity',
    feedback: complaint('It told me 300, but at the counter they wanted 350.'),
  },
  {
    id: ids['document-wrong'],
    hoursAgo: 21,
    questions: ['How early must we give notice of our wedding?'],
    feedback: complaint('The registry says 28 days.'),
  },
  {
    id: ids['document-missing'],
    hoursAgo: 22,
    questions: ['What is the charge for keeping beehives?'],
    feedback: complaint('It did not know. My neighbour was charged 350.'),
  },
  {
    id: ids.mislabelled,
    hoursAgo: 23,
    questions: ['What am I charged to moor my fishing boat?'],
    category: 'Transport',
    feedback: complaint('The harbour master says 350.'),
  },
  {
    id: ids.outranked,
    hoursAgo: 24,
    questions: ['How long do I have for appealing a parking ticket fine?'],
    feedback: complaint('I later heard that I had 45 days.'),
  },
  {
    id: ids['search-failed'],
    questions: ['How soon must my newborn’s birth be registered?'],
    fault: 'search-fails',
    feedback: complaint('It knew this last week.'),
  },
  {
    id: ids['model-ignored'],
    hoursAgo: 25,
    questions: ['How big is the yearly grant for studying at university?'],
    feedback: complaint('My sister gets 4500.'),
  },
  {
    id: ids['already-right'],
    hoursAgo: 27,
    questions: ['How soon must my newborn’s birth be registered?'],
    feedback: { rating: 2, comment: 'I could not find the deadline.' },
  },
  {
    id: ids.unknown,
    hoursAgo: 28,
    questions: ['When does the lake close for angling?'],
    feedback: complaint('The warden says 1 May.'),
  },
];

/** A complaint for each cause that a stored query can show. One without an age fell in the outage. */
export const storyVisits = (now: number): Visit[] =>
  stories.map(({ hoursAgo, ...story }, index) => ({
    ...story,
    citizen: firstCitizen + 10 + index,
    at: hoursAgo === undefined ? outage().from + 1_830_500 : now - hoursAgo * 3_600_000,
  }));
