import { expect, test } from 'vitest';
import realLock from '../../package-lock.json' with { type: 'json' };
import { scratchFolder } from '../fixtures/scratch.mjs';
import { matchesLockFile } from './dependencies.mjs';

const zod = (version) => ({ 'node_modules/zod': { version } });
const lock = JSON.stringify({
  packages: {
    '': { version: '0.1.0' },
    ...zod('4.0.0'),
    'node_modules/fsevents': { version: '2.0.0', optional: true },
  },
});

test.each([
  ['everything for this system', true, zod('4.0.0')],
  ['another version', false, zod('3.0.0')],
  ['too little', false, {}],
])('an installation of %s matches: %s', (_, matches, packages) => {
  const folder = scratchFolder({
    'package-lock.json': lock,
    'node_modules/.package-lock.json': JSON.stringify({ packages }),
  });
  expect(matchesLockFile(folder)).toBe(matches);
});

test('an interrupted installation does not match', () => {
  const folder = scratchFolder({ 'package-lock.json': lock, 'node_modules/zod/index.js': '' });
  expect(matchesLockFile(folder)).toBe(false);
});

// The package says this of itself, but `npm ci` reads only the lock file, and would run node-gyp.
test('the lock file says that the encrypting driver needs no compiler; restore that by hand if npm drops it', () => {
  expect(realLock.packages['node_modules/better-sqlite3-multiple-ciphers'].gypfile).toBe(false);
});
