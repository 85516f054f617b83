import { expect, test } from 'vitest';
import { commandArguments } from './command-arguments';

test.each([
  ['electron --no-sandbox /app', false, null],
  ['electron /app --remote-debugging-port=9222', false, null],
  ['electron --ozone-platform=headless /app ask why --json', false, ['ask', 'why', '--json']],
  ['electron /app --help', false, ['--help']],
  ['electron /app aks', false, ['aks']],
  ['console --no-sandbox --remote-debugging-port=0', true, null],
  ['console --no-sandbox --ozone-platform=headless --json sessions', true, ['--json', 'sessions']],
  ['console --log-level=3 -- ask --json -- -5', true, ['ask', '--json', '--', '-5']],
  ['console --log-level=3 --', true, null],
])('%s', (line, packaged, expected) => {
  expect(commandArguments(line.split(' '), { packaged })).toEqual(expected);
});
