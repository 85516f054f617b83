import { expect, test } from 'vitest';
import { dayAndTime, quantity, timeOrDay, timeSpan } from './format';
import { inLocale, localeFor } from './locale';
import { definePhrases } from './phrase';
import { fill, word } from './word';

const says = definePhrases('test', {
  slow: 'The first text came only after {time}.',
  faults: '{count, plural, one {# fault} other {# faults}}',
  gone: 'A sentence that no catalogue has: {names}.',
});

test.each([
  ['system', ['de-DE', 'es-SV', 'en-US'], 'es-SV'],
  ['system', ['en-US', 'fr-FR'], 'en-GB'],
  ['system', ['sw', 'C'], 'en-GB'],
  ['system', [], 'en-GB'],
  ['fr', ['en-US', 'fr-CA'], 'fr-CA'],
  ['fr', ['es-ES'], 'fr'],
  ['en', ['fr-FR'], 'en-GB'],
])('the choice %s on a system with %j is %s', (choice, system, locale) => {
  expect(localeFor(choice, system)).toBe(locale);
});

test('a stored number is spelled in the locale that words it', async () => {
  const stored = JSON.parse(JSON.stringify(says.slow({ time: quantity('seconds', 12_340, 1) })));
  const read = () => word(stored);
  expect(await inLocale('fr', read)).toBe('Le premier texte n’est arrivé qu’après 12,3 s.');
  expect(await inLocale('es-SV', read)).toBe('El primer texto tardó 12.3 s en llegar.');
  expect(read()).toBe('The first text came only after 12.3 s.');
});

test('plurals, days and dates follow the locale', async () => {
  const noon = new Date(2026, 11, 18, 12).getTime();
  const read = () => [
    word(says.faults({ count: 0 })),
    timeSpan(3 * 24 * 3600_000).replace(/\s/, ' '),
    dayAndTime(noon, new Date(noon)),
  ];
  expect(await inLocale('fr', read)).toEqual(['0 défaut', '3 jours', 'aujourd’hui, 12:00']);
  expect(await inLocale('es', read)).toEqual(['0 fallos', '3 días', 'hoy, 12:00']);
});

test('a list gives the time of today, the day of this year, and the date of another', () => {
  const noon = new Date(2026, 11, 18, 12);
  const seenOn = (...day) => timeOrDay(noon.getTime(), new Date(...day));
  expect([seenOn(2026, 11, 18), seenOn(2026, 11, 19), seenOn(2027, 0, 2)]).toEqual([
    '12:00',
    'Fri 18 Dec',
    '18 Dec 2026',
  ]);
});

test('a message with no translation stays English', async () => {
  const read = () => [word(says.gone({ names: ['a'] })), fill('constructor')];
  expect(await inLocale('fr', read)).toEqual([
    'A sentence that no catalogue has: a.',
    'constructor',
  ]);
});

test('English returns when the writing fails', async () => {
  await expect(inLocale('es', () => JSON.parse('{'))).rejects.toThrow();
  expect(word(says.faults({ count: 2 }))).toBe('2 faults');
});
