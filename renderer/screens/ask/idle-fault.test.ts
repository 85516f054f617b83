import { expect, test } from 'vitest';
import { whyIdle } from './idle-fault';

test.each([
  ['translation-failed', 'EN', true, 'other than English'],
  ['changed-figure', 'SW', true, 'Pick French'],
  ['changed-figure', 'FR', false, 'needs streaming'],
  ['buffered', 'EN', false, 'needs streaming'],
  ['wrong-language', '', true, 'needs a language'],
])('%s in “%s”, with streaming %s, says why it is idle', (fault, language, stream, reason) => {
  expect(whyIdle(fault, { language, stream }, 'backend')).toContain(reason);
});

test.each(['none', 'translation-failed', 'changed-figure', 'buffered', 'wrong-language'])(
  '%s applies to a stream in French',
  (fault) => expect(whyIdle(fault, { language: 'FR', stream: true }, 'backend')).toBeNull(),
);

test('a direct stream has no translation to spoil', () => {
  const note = whyIdle('translation-failed', { language: 'FR', stream: true }, 'direct');
  expect(note).toContain('needs the backend route');
});
