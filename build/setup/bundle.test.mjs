import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../fixtures/scratch.mjs';
import { buildIfChanged } from './bundle.mjs';

function project() {
  const folder = scratchFolder({ 'src/a.ts': 'a', 'src/deep/b.ts': 'b' });
  const at = (name) => join(folder, name);
  const build = vi.fn(() => writeFileSync(at('out.js'), 'built'));
  const paths = { stamp: at('stamp'), sources: [at('src')], outputs: [at('out.js')] };
  return { at, build, run: () => buildIfChanged(paths, build) };
}

test.each([
  ['nothing changed', 1, () => {}],
  ['a test was added', 1, (at) => writeFileSync(at('src/a.test.ts'), '')],
  ['a source was edited', 2, (at) => writeFileSync(at('src/deep/b.ts'), 'edited')],
  ['a source was removed', 2, (at) => rmSync(at('src/a.ts'))],
  ['the output was removed', 2, (at) => rmSync(at('out.js'))],
  ['the output was overwritten', 2, (at) => writeFileSync(at('out.js'), 'for development')],
])('when %s, two runs build %i times', async (_, builds, change) => {
  const { at, build, run } = project();
  await run();
  change(at);
  await run();
  expect(build).toHaveBeenCalledTimes(builds);
});

test('a failed build is tried again', async () => {
  const { build, run } = project();
  build.mockRejectedValueOnce(new Error('syntax error'));
  await expect(run()).rejects.toThrow('syntax error');
  await run();
  expect(build).toHaveBeenCalledTimes(2);
});

test('a source saved during a build is built by the next run', async () => {
  const { at, build, run } = project();
  build.mockImplementationOnce(() => writeFileSync(at('src/a.ts'), 'edited'));
  await run();
  await run();
  expect(build).toHaveBeenCalledTimes(2);
});
