/** Words with which people ask about anything. Those of other languages are in `common-words.ts`. */
const lists = [
  `the of and to in a an is are was were be been being am for on with at by from that this these those
  it its you your yours we our us they their them he she his her him i my me mine myself not no or as
  if but can will would should must may might could shall have has had do does did done doing which
  what whats when where who whom why how there here any all more also than then about into please so
  each other only some after before within need needs im id ill ive dont cant wont isnt didnt
  want wanted wanna like know tell let get gets got getting give go going gonna help find show say
  see look make take use able way ways possible just now up out off over very really much many one
  someone something anything thing things kindly hello hi hey dear sir madam thanks thank ok okay
  yes still yet again right currently current information question ask wondering s t d m re ve ll`,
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

export const fillerWords = lists.flatMap((list) => list.split(/\s+/));
