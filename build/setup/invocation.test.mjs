import { expect, test } from 'vitest';
import { electronArguments } from './invocation.mjs';

const user = { platform: 'linux', isRoot: false, canUseGpu: true };

test('flags for the window are passed on, and the sandbox stays on', () => {
  const args = ['--remote-debugging-port=9222'];
  expect(electronArguments('app', args, user)).toEqual(['app', ...args]);
});

test('a copy of Electron that cannot use the GPU draws in software', () => {
  expect(electronArguments('app', [], { ...user, canUseGpu: false })).toEqual([
    '--disable-gpu',
    'app',
  ]);
});

test('only root goes without the sandbox', () => {
  expect(electronArguments('app', [], { ...user, isRoot: true })).toContain('--no-sandbox');
  expect(electronArguments('app', ['ask'], user)).not.toContain('--no-sandbox');
});

test.each([[['ask', 'Why?', '--json']], [['--json', 'sessions']], [['--help']], [['-V']]])(
  '%j needs no display, and Chromium reads none of it',
  (args) => {
    const all = electronArguments('app', args, user);
    expect(all).toContain('--ozone-platform=headless');
    expect(all.slice(all.indexOf('--'))).toEqual(['--', 'app', ...args]);
  },
);
