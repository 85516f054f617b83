import { expect, test } from 'vitest';
import { unlikeDevice } from './device-names';

test.each(['con', 'Aux.csv', 'NUL .tar.gz', 'COM¹.pdf', 'CONOUT$'])('%s is changed', (name) =>
  expect(unlikeDevice(name)).toBe(`_${name}`),
);

test.each(['console.log', 'aux guichets.csv', 'com10'])('%s is kept', (name) =>
  expect(unlikeDevice(name)).toBe(name),
);
