import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './fixtures/scratch-folder';
import { requireSavable, saveFile } from './save-file';

test('a saved file replaces the old one, is private, and leaves nothing beside it', () => {
  const folder = scratchFolder();
  const path = join(folder, 'report.html');
  writeFileSync(path, 'old', { mode: 0o644 });
  requireSavable(path);
  saveFile(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(['report.html']);
});

test.each([
  ['missing/report.html', 'it, or its folder, does not exist'],
  ['.', 'it is a folder'],
  ['file/report.html', 'a part of its path is a file, not a folder'],
  ['x'.repeat(300), 'its name is too long'],
])('%s is refused in plain words, before the work and after it', (name, reason) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'file'), '');
  const path = join(folder, name);
  expect(() => requireSavable(path)).toThrow(`could not be written: ${reason}.`);
  expect(() => saveFile(path, 'new')).toThrow(`could not be written: ${reason}.`);
});
