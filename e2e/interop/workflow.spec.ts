import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { condaProgram, installTimeoutMs } from './programs/install';

test('actionlint finds no fault in the GitHub workflow', async () => {
  test.setTimeout(installTimeoutMs);
  const actionlint = await condaProgram('actionlint', '1.7.12');
  const workflow = '.github/workflows/ci.yml';
  const { status, stdout } = spawnSync(actionlint, [workflow], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
