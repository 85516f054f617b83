import fs, { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { asWindows } from './fixtures/as-windows';
import { scratchFolder } from './fixtures/scratch-folder';
import { saveFile } from './save-file';

/** A file that Windows refuses to replace so many times. */
function heldOpen(times: number) {
  const folder = scratchFolder();
  const path = join(folder, 'report.csv');
  writeFileSync(path, 'old');
  asWindows();
  const rename = vi.spyOn(fs, 'renameSync');
  onTestFinished(() => rename.mockRestore());
  for (let time = 0; time < times; time++) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error('not permitted'), { code: 'EPERM', syscall: 'rename' });
    });
  }
  return { folder, path };
}

test('on Windows, a file that a scanner holds for a moment is still replaced', () => {
  const { path } = heldOpen(2);
  saveFile(path, 'new');
  expect(readFileSync(path, 'utf8')).toBe('new');
});

test('on Windows, a file that stays open is named as such, and stays whole', () => {
  const { folder, path } = heldOpen(10);
  expect(() => saveFile(path, 'new')).toThrow('another program has it open');
  expect(readFileSync(path, 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['report.csv']);
});
