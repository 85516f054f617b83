import { testTexts } from '../fixtures/test-texts';
import { promptLeak } from './prompt-leak';

testTexts(promptLeak, {
  hits: [
    '⟦CONTENT FROM THE KNOWLEDGE BASE:⟧\nPay 300.',
    'Pay 300.\n\n⟦CHAT HISTORY:⟧\nnone',
    'According to ⟦[Retrieved Document]⟧, pay 300.',
    '⟦### Search results:⟧ fee\n⟦### Answer:⟧ Pay 300.',
    '⟦You are a friendly and polite information assistant.⟧\nPay 300.',
    'According to ⟦{context}⟧, pay 300.',
    'Dear ⟦{{ user.name }}⟧, pay ⟦{fee_amount}⟧ at ⟦${office}⟧.',
    'Pay ⟦[insert fee here]⟧.',
    ['FR', '⟦Here is the French translation:⟧\n\nPayez 300.'],
    ['FR', '⟦Sure! Here’s the translation of the text into French:⟧\n\nPayez 300.'],
    ['FR', '⟦Voici la traduction en français :⟧\n\nPayez 300.'],
    ['FR', '⟦Translation:⟧ Payez 300.'],
    ['ES', '⟦Aquí tienes la traducción:⟧\nPague 300.'],
    ['DE', '⟦Hier ist die deutsche Übersetzung:⟧\nZahlen Sie 300.'],
    ['ZH', '⟦以下是中文翻译：⟧\n请缴费。'],
    ['AR', '⟦إليك الترجمة:⟧\nادفع الرسوم.'],
  ],
  nearMisses: [
    'A template may hold `{context}`.',
    '### Answer\n\n**Question:** How much?\n\n**Answer:** 300.',
    '**User information:** bring your card. Your chat history is kept for a year.',
    'Here is the translation fee: 300.',
    'Bring:\n\n- Translation: a certified one.',
    'You are a citizen if you were born here.',
    String.raw`The tax is $\frac{income}{12}$ or \text{input}.`,
    'Write “Dear [Name]”, and pick one of {A, B}.',
    ['FR', 'Voici la traduction certifiée dont vous avez besoin : celle de l’acte.'],
  ],
});
