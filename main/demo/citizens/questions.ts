import { demoQuestions } from '#contract/demo';

export interface Asked {
  text: string;
  language?: string;
  /** The one that a citizen would pick for it. */
  category?: string;
}

type Some<Item> = [Item, ...Item[]];

export const commonQuestions: Some<Asked> = [
  { text: demoQuestions[0], category: 'Identity' },
  { text: 'Comment renouveler ma carte d’identité ?', language: 'FR', category: 'Identity' },
  { text: 'كيف أجدد بطاقة الهوية؟', language: 'AR' },
  { text: '如何换领身份证？', language: 'ZH' },
  { text: demoQuestions[1], category: 'Family' },
  { text: 'Comment déclarer une naissance ?', language: 'FR', category: 'Family' },
  { text: 'كيف أسجل ولادة؟', language: 'AR', category: 'Family' },
  { text: demoQuestions[2], category: 'Taxes' },
  { text: 'When is the land tax due?', category: 'Taxes' },
  { text: 'How do I apply for a passport?', category: 'Identity' },
  { text: 'When are the district offices open?', category: 'Identity' },
  { text: 'How do I get a business permit?', category: 'Business' },
  { text: 'How do I start a business?', category: 'Business' },
  { text: 'How do I rent a market stall?', category: 'Business' },
  { text: 'How do I get a driving licence?', category: 'Transport' },
  { text: 'What are the ferry fares?', category: 'Transport' },
  { text: 'Which bus routes run at night?', category: 'Transport' },
  { text: 'How do I get a marriage certificate?', category: 'Family' },
  { text: 'How do I enrol my child in school?', category: 'Family' },
  { text: 'Which vaccinations does my baby need?', category: 'Health' },
  { text: 'Does my dog need a tag?', category: 'Health' },
  { text: 'When can I claim my pension?', category: 'Benefits' },
  { text: 'When is refuse collected?', category: 'Housing' },
  { text: 'How do I connect my house to the water mains?' },
  { text: 'Are there evening classes for adults?', category: 'Education' },
];

/** No document covers the first three. The last is covered by one that was never ingested. */
export const unansweredTopics: Some<Some<string>> = [
  [
    'Is there a subsidy for solar panels?',
    'Who installs solar panels?',
    'Can I sell electricity from my solar panels?',
    'Solar panel subsidy, who qualifies?',
  ],
  [
    'How do I vote by post in the election?',
    'Where can I vote in the election?',
    'Who may vote in the next election?',
    'Can I vote online in the election?',
  ],
  [
    'Can I fly a drone?',
    'Where may I fly my drone?',
    'Is insurance needed to fly a drone?',
    'How high can a drone fly?',
  ],
  [
    'Is there flood relief?',
    'Who qualifies for flood relief?',
    'How much is the flood relief?',
    'We were flooded, can we get relief?',
  ],
];

export const strayQuestions: Some<string> = [
  'Will it snow tomorrow?',
  'Who won the football match?',
  'Tell me a joke',
  'Are you human?',
  'What is the dollar exchange?',
  'Recommend a good film',
  'Can I adopt a parrot?',
  'Is the volcano dangerous?',
  'Which radio station plays jazz?',
  'My laptop is broken',
  'Who wrote the anthem?',
  'Do you speak Latin?',
];
