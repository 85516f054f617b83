import { expect, test } from 'vitest';
import { capabilitiesOf, recognise } from './products';

test('only a GENIE.AI that citizens share is paced', () => {
  expect(capabilitiesOf({ id: 'production', product: 'genie' }).paced).toBe(true);
  expect(capabilitiesOf({ id: 'demo', product: 'genie' })).toMatchObject({
    paced: false,
    documents: true,
  });
  expect(capabilitiesOf({ id: 'lab', product: 'opea' }).paced).toBe(false);
});

test('a ChatQnA with nothing in front of it is stock OPEA', () => {
  expect(recognise({ backend: false, signIn: false })).toBe('opea');
  expect(recognise({ backend: false, signIn: true })).toBe('genie');
  expect(recognise({ backend: true, signIn: false })).toBe('genie');
});
