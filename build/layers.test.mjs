import { cruise } from 'dependency-cruiser';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import config from '../.dependency-cruiser.cjs';
import { scratchFolder } from '../main/runtime/fixtures/scratch-folder';

async function brokenRules(file, module) {
  const baseDir = scratchFolder();
  const write = (path, text) => {
    mkdirSync(dirname(join(baseDir, path)), { recursive: true });
    writeFileSync(join(baseDir, path), text);
  };
  write(file, `import '${module}';`);
  if (module.startsWith('.')) write(join(dirname(file), `${module}.ts`), '');
  const { forbidden, options } = config;
  const { output } = await cruise([file], {
    ...options,
    baseDir,
    validate: true,
    ruleSet: { forbidden },
  });
  return output.summary.violations.map(({ rule }) => rule.name);
}

test.each([
  ['renderer/ask/a.ts', '../../main/core', ['processes-share-the-contract']],
  ['preload/contract/a.ts', '../../main/core', ['processes-share-the-contract']],
  ['main/health/a.ts', '../../renderer/bridge', ['processes-share-the-contract']],
  ['renderer/ask/a.ts', '../../preload/contract/turn', []],
  ['renderer/ask/a.ts', 'electron', ['no-electron']],
  ['renderer/ask/a.ts', 'node:fs', ['no-node']],
  ['main/health/a.ts', 'node:fs', []],
  ['main/protocol/a.ts', 'node:fs', ['no-node']],
  ['main/analysis/a.ts', 'electron', ['no-electron']],
  ['main/analysis/a.ts', '../sessions/turns', ['imports-point-down']],
  ['main/analysis/a.ts', '../protocol/outcome', []],
  ['main/sessions/store/a.ts', '../../suites/store/runs', ['imports-point-down']],
  ['main/suites/store/a.ts', '../../sessions/store/records', []],
  ['main/cli/a.ts', '../window/ipc', ['imports-point-down']],
  ['main/sessions/a.ts', '../core', ['features-know-no-wiring']],
  ['main/cli/a.ts', '../core', []],
  ['main/deployment/a.ts', '../demo/stack', ['demo-is-a-deployment']],
  ['main/core.ts', './novelty/a', ['folder-has-a-layer']],
  ['renderer/screens/ask/a.ts', '../replay/stage', ['screens-stand-alone']],
  ['renderer/ui/a.ts', '../turns/verdict', ['imports-point-down']],
])('%s importing %s breaks %j', async (file, module, rules) => {
  expect(await brokenRules(file, module)).toEqual(rules);
});
