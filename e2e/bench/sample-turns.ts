const topics = ['identity card', 'passport', 'birth certificate', 'driving licence', 'land title'];
const actions = ['renew', 'replace', 'correct', 'apply for', 'pay for', 'collect', 'cancel'];
const syllables = 'ba ke li mo nu sa te ri go du fa ye zo wi cha mba ndo tsi'.split(' ');

/** One of 5,832 made-up places, so that the library has rare words beside its common ones. */
const placeName = (number: number) =>
  [1, 18, 324].map((unit) => syllables[Math.floor(number / unit) % 18]).join('');

function english(number: number) {
  const [topic, action] = [topics[number % 5], actions[number % 7]];
  const place = placeName(number * 31);
  return {
    language: 'EN',
    question: `How do I ${action} my ${topic} in ${place}?`,
    answer: [
      `To ${action} your ${topic}, go to the district office in ${place} on a working day. `,
      `Bring form ${number % 997}, two recent photographs and proof of your address. `,
      `The fee is ${100 + (number % 900)}, payable at the counter or by mobile money. `,
      `Keep the receipt: the office in ${placeName(number * 17)} will ask for it when you return.`,
    ],
  };
}

const chinese = (number: number) => ({
  language: 'ZH',
  question: `如何更换身份证 ${number}`,
  answer: ['请携带旧证件和两张近期照片，', `前往地区办事处办理。费用为${number % 900}元。`],
});

/** The same turn for the same number. One in ten is in Chinese. */
export const sampleTurn = (number: number) => ({
  ...(number % 10 === 9 ? chinese(number) : english(number)),
  document: `Guide ${number % 200}.pdf`,
});

/** Common, rare and absent words; short queries; and common words that never stand together. */
export const sampleSearches = [
  ...['r', 're', 'renew', 'passport', 'identity card', 'mobile money', 'Guide 17.pdf'],
  ...[placeName(31), placeName(4000), `${placeName(620)} fee`, 'T-4000', 'form 512'],
  ...[
    '身份',
    '身份证',
    '照片 费用',
    'zzzqq',
    'visa',
    'renew 身份',
    'passport licence',
    '"cancel" OR',
  ],
];
