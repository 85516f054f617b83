import { expect, test } from 'vitest';
import { chosenPace } from './pace';

test.each([
  ['0', 0],
  [' 0.5 ', 0.5],
  ['0,5', 0.5],
  ['3', 3],
  ['', 1],
  ['fast', 1],
  ['-1', 1],
  ['1e9', 1],
])('a pace of "%s" is %d', (setting, pace) => expect(chosenPace(setting)).toBe(pace));
