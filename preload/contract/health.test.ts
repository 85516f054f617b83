import { expect, test } from 'vitest';
import { savedHealthSchema, withWordedHealth } from './health';
import { definePhrases } from './phrase';

const says = definePhrases('health-test', { down: '{subject} is down.' });

const savedWith = (words) => ({
  format: 1,
  at: 0,
  headline: { tone: 'fault', label: words, cause: words, effect: words },
  services: [
    {
      service: 'vllm',
      state: 'down',
      suspected: false,
      evidence: words,
      source: null,
      seenAt: null,
      latencyMs: null,
    },
  ],
});

test('health is exported in sentences, whether it was saved in phrases or in sentences', () => {
  const exported = { health: savedWith('Kong is down.'), trace: 1 };
  expect(withWordedHealth({ health: savedWith(says.down({ subject: 'Kong' })), trace: 1 })).toEqual(
    exported,
  );
  expect(withWordedHealth(exported)).toEqual(exported);
});

test.each([7, null, {}, { id: 'a', message: '{a}', values: { a: null } }])(
  '%j from a file is no sentence',
  (words) => {
    expect(savedHealthSchema.safeParse(savedWith(words)).success).toBe(false);
  },
);
