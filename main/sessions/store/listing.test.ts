import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { worded } from '#contract/fixtures/worded';
import { writeBundle } from '../bundle/write-bundle';
import { source } from '../../protocol/fixtures/recordings';
import { newSession } from '../new-session';
import { saveAnswer, storeIn, titlesFound } from './fixtures/stored';
import { foldForSearch } from './search-index';

describe('search', () => {
  const questions = {
    french: 'Où déposer ma demande de PASSEPORT à l’étranger ?',
    german: 'Wo ist die Straße zum Amt?',
    chinese: '如何换领身份证？',
    thai: 'ต่ออายุบัตรประชาชนอย่างไร',
    arabic: 'كَيْفَ أجدد بطاقة الهوية؟',
    russian: 'Как продлить Паспорт?',
    operators: 'Is "form A-7" OR 100% NEAR(x*) needed?',
  };

  test.each([
    ['deposer passeport', 'french'],
    ["L'ETRANGER", 'french'],
    ['STRASSE', 'german'],
    ['身份', 'chinese'],
    ['证', 'chinese'],
    ['ประชาชน', 'thai'],
    ['ต่อ', 'thai'],
    ['كيف', 'arabic'],
    ['اجدد', 'arabic'],
    ['паспорт', 'russian'],
    ['"form', 'operators'],
    ['a-7" OR', 'operators'],
    ['NEAR(x*)', 'operators'],
    ['%', 'operators'],
  ])('%s finds the %s question alone', (text, name) => {
    const store = storeIn();
    for (const question of Object.values(questions)) saveAnswer(store, { question, answer: '…' });
    expect(titlesFound(store, { text })).toEqual([questions[name]]);
  });

  test('covers answers, source names, query ids and what the operator noted', async () => {
    const store = storeIn();
    saveAnswer(store, { question: 'other' });
    const { session } = saveAnswer(store, {
      question: 'wanted',
      answer: ['It costs three hun', 'dred.'],
      envelope: { source_documents: [source('f-7', 'Fees 2026.xlsx')] },
    });
    await store.editSession(session.id, {
      ticket: 'SUP-4411',
      notes: 'rang twice',
      tags: ['urgent'],
    });
    for (const text of ['hundred', 'fees 2026.x', 'sup-44', 'twice', 'URGENT costs']) {
      expect(titlesFound(store, { text })).toEqual(['wanted']);
    }
    expect(titlesFound(store, { text: '48213' })).toEqual(['wanted', 'other']);

    await store.editSession(session.id, { ticket: '' });
    expect(titlesFound(store, { text: 'sup-44' })).toEqual([]);
    expect(titlesFound(store, { text: 'hundred' })).toEqual(['wanted']);
  });

  test('finds any part of any text', () => {
    const store = storeIn();
    fc.assert(
      fc.property(
        fc.array(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }), { minLength: 1 }),
        fc.nat(),
        fc.integer({ min: 1, max: 5 }),
        (letters, at, length) => {
          const text = letters
            .slice(at % letters.length)
            .slice(0, length)
            .join('');
          const answer = letters.join('');
          fc.pre(foldForSearch(answer).includes(foldForSearch(text)));
          const { session } = saveAnswer(store, { answer });
          expect(store.listSessions({ text, limit: 1 })[0]?.id).toBe(session.id);
        },
      ),
    );
  });

  test('lists a session once, with the latest turn that matches', () => {
    const store = storeIn();
    const { session } = saveAnswer(store, { answer: 'land tax' });
    const { place } = saveAnswer(store, { session, answer: 'more on land tax' });
    saveAnswer(store, { session, answer: 'pensions' });
    expect(store.listSessions({ text: 'tax', limit: 9 })).toMatchObject([
      { id: session.id, turnId: place.id, turnCount: 3 },
    ]);
  });
});

test('filters by deployment, outcome, finding, language and date', () => {
  const store = storeIn();
  const day = (date) => Date.UTC(2026, 11, date);
  saveAnswer(store, { question: 'staging', deploymentId: 'staging', startedAt: day(1) });
  saveAnswer(store, { question: 'empty', answer: [], startedAt: day(2) });
  saveAnswer(store, { question: 'leak', answer: 'Yes.|<-MSG->|', startedAt: day(3) });
  saveAnswer(store, { question: 'french', language: 'FR', startedAt: day(4) });

  expect(titlesFound(store, { deploymentId: 'staging' })).toEqual(['staging']);
  expect(titlesFound(store, { outcome: 'empty' })).toEqual(['empty']);
  expect(titlesFound(store, { finding: 'marker-leak' })).toEqual(['leak']);
  expect(titlesFound(store, { finding: 'leak' })).toEqual([]);
  expect(titlesFound(store, { language: 'FR' })).toEqual(['french']);
  expect(titlesFound(store, { since: day(2), until: day(4) })).toEqual(['leak', 'empty']);
  expect(titlesFound(store, { since: day(2), text: 'staging' })).toEqual([]);
});

test('lists pinned sessions first, and never a suite’s', async () => {
  const store = storeIn();
  const { session } = saveAnswer(store, { question: 'older' });
  saveAnswer(store, { question: 'newer' });
  saveAnswer(store, { session: newSession({ kind: 'suite', title: 'results' }) });
  await store.editSession(session.id, { pinned: true });
  expect(titlesFound(store)).toEqual(['older', 'newer']);
  expect(titlesFound(store, { text: 'card' })).toEqual(['newer', 'older']);
});

test('other runs are those of the same question, however it was typed', () => {
  const store = storeIn();
  const earlier = saveAnswer(store, { question: 'où payer la taxe' });
  saveAnswer(store, { question: 'Où payer la facture ?' });
  const latest = saveAnswer(store, { question: 'Ou  payer la TAXE ?' });
  expect(store.otherRuns(latest.place.id)).toMatchObject([{ turnId: earlier.place.id }]);
});

test('one failure among five repeats shows in the list, in a search too', () => {
  const store = storeIn();
  const session = newSession({ kind: 'rerun', title: 'repeats' });
  for (const answer of ['Yes.', [], 'Yes.', 'Yes.', 'Yes.']) saveAnswer(store, { session, answer });
  for (const text of ['', 'card']) {
    expect(worded(store.listSessions({ text, limit: 9 }))).toMatchObject([
      { label: 'Empty answer (1 of 5)', tone: 'fault' },
    ]);
  }
});

test('marked words are kept with a session, but are not searched or exported', async () => {
  const store = storeIn();
  const { session } = saveAnswer(store);
  await store.editSession(session.id, { markedWords: ['Zqxjv'] });
  await store.editSession(session.id, { ticket: 'T-1' });
  expect(store.session(session.id).markedWords).toEqual(['Zqxjv']);
  expect(titlesFound(store, { text: 'zqxjv' })).toEqual([]);
  expect(writeBundle([store.storedSession(session.id)])).not.toContain('Zqxjv');
});
