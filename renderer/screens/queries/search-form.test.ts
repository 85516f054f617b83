import { expect, test } from 'vitest';
import { blankForm, readForm } from './search-form';

const read = (fields) => readForm({ ...blankForm, ...fields });

test.each(['0.8', ' 0,8 ', '.8', '80%', '80 %'])('%j is a confidence of 0.8', (minConfidence) => {
  expect(read({ minConfidence }).filter).toEqual({ minConfidence: 0.8, offset: 0 });
});

test.each(['48213', ' #48213', 'queries/48213', 'Query 48213'])('%j is an id', (id) => {
  expect(read({ id }).filter.id).toBe('48213');
});

test('one day runs from its midnight to the next', () => {
  expect(read({ since: '2026-12-18', until: '2026-12-18' }).filter).toMatchObject({
    since: new Date(2026, 11, 18).getTime(),
    until: new Date(2026, 11, 19).getTime(),
  });
});

test.each([
  [{ minConfidence: '80' }, 'minConfidence'],
  [{ maxConfidence: 'low' }, 'maxConfidence'],
  [{ minConfidence: '0.9', maxConfidence: '0.2' }, 'maxConfidence'],
  [{ since: '2026-12-19', until: '2026-12-18' }, 'until'],
  [{ id: '48 213' }, 'id'],
])('%j is refused at %s', (fields, name) => {
  expect(read(fields)).toEqual({ errors: { [name]: expect.any(String) } });
});
