import { expect, test } from 'vitest';
import { promptOf } from '#contract/question';
import { readTurn } from '../analysis/read-turn';
import { metadata } from '../protocol/fixtures/recordings';
import { lookedUpSession } from './looked-up-session';

function questionOf(changes) {
  const messages = [{ role: 'user', content: 'List the steps to renew a card.' }];
  const query = { _key: '7', text: 'Renew my card', messages, response: 'Pay.', ...changes };
  const { session } = lookedUpSession(query, { id: 'own', address: 'https://genie.example' });
  return readTurn(session.turns[0].recording).question;
}

test('a Quick Help query shows what the citizen saw, and keeps its prompt for a re-run', () => {
  expect(questionOf({}).text).toBe('Renew my card');
  expect(promptOf(questionOf({}))).toBe('List the steps to renew a card.');
  expect(questionOf({ text: '' }).text).toBe('List the steps to renew a card.');
});

test('an answer that is stored translated was not streamed', () => {
  expect(questionOf({ metadata: metadata() }).stream).toBe(true);
  expect(questionOf({ metadata: metadata({ translation_status: 'ok' }) }).stream).toBe(false);
});
