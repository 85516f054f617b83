import type { DemoFault } from '#contract/demo';

/** What some faults put around an answer. It stands on lines of its own, which translation keeps. */
export const strayLines: Partial<Record<DemoFault, { before?: string; after?: string }>> = {
  'leaked-reasoning': {
    before: '<think>\nThe user needs the steps. I should keep to the guide.\n</think>\n\n',
  },
  'leaked-token': { after: '\n<|end_of_text|>' },
  'leaked-prompt': { before: 'CONTENT FROM THE KNOWLEDGE BASE:\n\n' },
  garbled: { after: '\n\nâ€œe-Guichetâ€\u009d â€“ 24/7.' },
  'mixed-language': {
    after: '\n\nEl personal de la ventanilla le explicará los pasos que debe seguir.',
  },
  'lost-characters': { after: '\n\nUSSD: *144*2*1#.' },
};

export function isStrayLine(line: string, fault: DemoFault): boolean {
  const { before = '', after = '' } = strayLines[fault] ?? {};
  return `${before}\n${after}`.split('\n').includes(line);
}
