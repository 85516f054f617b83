import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({
  overrideConfig: tseslint.configs.disableTypeChecked,
  ruleFilter: ({ ruleId }) => ruleId.includes('no-restricted'),
});

async function refuses(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.length > 0;
}

test.each([
  ['renderer/ask/any.ts', '../../main/core', true],
  ['renderer/ask/any.ts', 'electron', true],
  ['renderer/ask/any.ts', 'node:fs', true],
  ['renderer/ask/any.ts', '#contract/turn', false],
  ['preload/contract/any.ts', '../../main/core', true],
  ['main/health/any.ts', '../../renderer/bridge', true],
  ['main/health/any.ts', 'node:fs', false],
  ['main/protocol/any.ts', 'node:fs', true],
  ['main/analysis/any.ts', 'electron', true],
  ['main/analysis/any.ts', '../sessions/store', true],
  ['main/analysis/any.ts', '../protocol/outcome', false],
])('%s importing %s is refused: %s', { timeout: 60_000 }, async (file, module, refused) => {
  expect(await refuses(file, `import { any } from '${module}';`)).toBe(refused);
});
