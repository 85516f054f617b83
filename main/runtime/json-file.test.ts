import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { scratchFolder } from './fixtures/scratch-folder';
import { JsonFile } from './json-file';

function counterFile() {
  const path = join(scratchFolder(), 'counter.json');
  return { path, file: new JsonFile(path, 1, z.object({ count: z.number().default(0) })) };
}

test('starts from the defaults, and builds on what another process wrote', () => {
  const { path, file } = counterFile();
  expect(file.read()).toEqual({ count: 0 });
  writeFileSync(path, '\uFEFF{"format": 1, "count": 4}');
  file.update(({ count }) => ({ count: count + 1 }));
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ format: 1, count: 5 });
});

test.each([
  ['{"format": 2, "count": 1}', /newer version/],
  ['{"format": 1, "count": "many"}', /cannot be read/],
  ['{"format": 1, "cou', /cannot be read/],
])('leaves %s as it is', (content, message) => {
  const { path, file } = counterFile();
  writeFileSync(path, content);
  expect(() => file.update(() => ({ count: 9 }))).toThrow(message);
  expect(readFileSync(path, 'utf8')).toBe(content);
});
