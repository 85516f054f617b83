import { smallWords } from '../language/small-words';

/** Words with which people ask about anything. Those of other languages are in `common-words.ts`. */
const lists = [
  `yours mine myself not no done doing whats please need needs im id ill ive dont cant wont isnt
  didnt want wanted wanna like know tell let get gets got getting give go going gonna help find
  show say see look make take use able way ways possible now really one someone something anything
  thing things kindly hello hi hey dear sir madam thanks thank ok okay still again right currently
  current information question ask wondering`,
  `comment combien quel quelle quels quelles quand pourquoi puis faut faire dois obtenir est-ce mes
  bonjour merci cuánto cuál dónde puedo necesito quiero hola gracias posso preciso quanto qual
  nawezaje ninawezaje naweza ninaweza nataka nahitaji kupata jinsi gani nini wapi lini je vipi ngapi
  yangu wangu changu langu zangu habari berapa cara mana bagaimana`,
  `في من على إلى عن مع ما ماذا هل كيف أين متى كم لماذا هو هي أنا أن أو و هذا هذه التي الذي لي يمكن
  يمكنني أريد أحتاج الحصول أحصل`,
  `и в во на с со по для как что где когда сколько можно ли я мне мой моя у о об из за не это нужно
  какие какой хочу получить`,
  `的 了 吗 呢 我 你 是 在 有 和 要 想 可以 怎么 怎样 如何 什么 哪里 多少 请问 需要 我的 我要 我想`,
  `কি কী কিভাবে কীভাবে কোথায় কত কখন আমি আমার জন্য এবং করতে করব পারি চাই হয় পাব
  क्या कैसे कहाँ कब कितना मैं मुझे मेरा के की का को में से है हैं लिए और`,
  `ฉัน ผม ที่ ได้ จะ ต้อง อย่างไร อะไร ไหม ไหน ที่ไหน เท่าไร ของ การ และ ครับ ค่ะ`,
];

export const fillerWords = [...smallWords, ...lists.flatMap((list) => list.split(/\s+/))];
