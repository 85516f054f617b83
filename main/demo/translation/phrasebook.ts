export type Translations = Partial<Record<string, string>>;

/** Lines of the documents by language. `#` stands for a number, which is carried over. */
export const translatedLines: Partial<Record<string, Translations>> = {
  'You can renew your **identity card** at any district office or online.': {
    FR: 'Vous pouvez renouveler votre **carte d’identité** dans tout bureau de district ou en ligne.',
    AR: 'يمكنك تجديد **بطاقة الهوية** في أي مكتب من مكاتب المقاطعة أو عبر الإنترنت.',
    ZH: '您可以在任何地区办事处或网上换领**身份证**。',
    TH: 'คุณสามารถต่ออายุ **บัตรประชาชน** ได้ที่สำนักงานเขตทุกแห่งหรือทางออนไลน์',
  },
  '#. Fill in form `ID-#`.': {
    FR: '#. Remplissez le formulaire `ID-#`.',
    AR: '#. املأ الاستمارة `ID-#`.',
    ZH: '#. 填写 `ID-#` 表格。',
    TH: '#. กรอกแบบฟอร์ม `ID-#`',
  },
  '#. Bring your old card and two recent photographs.': {
    FR: '#. Apportez votre ancienne carte et deux photos récentes.',
    AR: '#. أحضر بطاقتك القديمة وصورتين حديثتين.',
    ZH: '#. 携带旧证和两张近期照片。',
    TH: '#. นำบัตรใบเดิมและรูปถ่ายล่าสุดสองรูปมาด้วย',
  },
  '#. Pay the fee.': {
    FR: '#. Payez les frais.',
    AR: '#. ادفع الرسوم.',
    ZH: '#. 缴纳费用。',
    TH: '#. ชำระค่าธรรมเนียม',
  },
  '#. Pay the fee of # at the counter.': {
    FR: '#. Payez les frais de # au guichet.',
    AR: '#. ادفع الرسوم البالغة # عند الشباك.',
    ZH: '#. 在柜台缴纳 # 的费用。',
    TH: '#. ชำระค่าธรรมเนียม # ที่เคาน์เตอร์',
  },
  '#. Pay the fee of # at the counter or by mobile money.': {
    FR: '#. Payez les frais de # au guichet ou par paiement mobile.',
    AR: '#. ادفع الرسوم البالغة # عند الشباك أو عبر الهاتف المحمول.',
    ZH: '#. 在柜台或通过手机支付缴纳 # 的费用。',
    TH: '#. ชำระค่าธรรมเนียม # ที่เคาน์เตอร์หรือผ่านโทรศัพท์มือถือ',
  },
  'The new card is ready in ten working days.': {
    FR: 'La nouvelle carte est prête en dix jours ouvrables.',
    AR: 'تكون البطاقة الجديدة جاهزة خلال عشرة أيام عمل.',
    ZH: '新证将在十个工作日内办好。',
    TH: 'บัตรใบใหม่จะเสร็จภายในสิบวันทำการ',
  },
  'Register a **birth** at the civil registry within # days. It is free of charge.': {
    FR: 'Déclarez une **naissance** à l’état civil dans les # jours. La démarche est gratuite.',
    AR: 'سجّل **الولادة** في السجل المدني خلال # يومًا. التسجيل مجاني.',
  },
  '- Bring the notice from the clinic or the midwife.': {
    FR: '- Apportez l’attestation de la clinique ou de la sage-femme.',
    AR: '- أحضر الإشعار الصادر عن العيادة أو القابلة.',
  },
  '- One parent must come in person.': {
    FR: '- L’un des parents doit se présenter en personne.',
    AR: '- يجب أن يحضر أحد الوالدين شخصيًا.',
  },
  'You receive the birth certificate on the same day.': {
    FR: 'Vous recevez l’acte de naissance le jour même.',
    AR: 'تستلم شهادة الميلاد في اليوم نفسه.',
  },
  'I could not find this in the documents that I have, so I cannot give you a reliable answer. Please ask at your district office.':
    {
      FR: 'Je n’ai pas trouvé cela dans mes documents et ne peux donc pas vous donner de réponse fiable. Veuillez vous adresser à votre bureau de district.',
      AR: 'لم أجد ذلك في الوثائق المتاحة لدي، لذا لا يمكنني تقديم إجابة موثوقة. يرجى السؤال في مكتب المقاطعة.',
      ZH: '我在现有文件中找不到相关内容，因此无法给出可靠的答复。请向您所在地区的办事处咨询。',
      TH: 'ไม่พบเรื่องนี้ในเอกสารที่มีอยู่ จึงไม่สามารถให้คำตอบที่เชื่อถือได้ โปรดสอบถามที่สำนักงานเขตของคุณ',
    },
};

/** The words of a question that can be put into English, and how each language spells them. */
export const glossary: Record<string, RegExp> = {
  renew: /renouvel|تجديد|[أا]جدد|换|更新|续|ต่ออายุ/i,
  'identity card': /carte d.identit|هوي[ةت]|身份证|บัตรประ/i,
  register: /déclar|enregistr|تسجيل|[أا]سجل|登记|แจ้ง|จดทะเบียน/i,
  birth: /naissance|ولادة|ميلاد|مولود|出生|เกิด/i,
  passport: /passeport|جواز|护照|หนังสือเดินทาง/i,
  'land tax': /(impôt|taxe) fonci|ضريبة الأر|土地税|ภาษีที่ดิน/i,
};
