import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.*', '**/fixtures/**'];
const source = ['{main,preload,renderer}/**/*.{ts,tsx}', 'e2e/kit/**/*.ts'];

const rawIpc = {
  group: ['electron'],
  importNames: ['ipcMain', 'ipcRenderer'],
  message: 'Add a channel to the contract instead.',
};
const platformGlobals = ['window', 'document', 'navigator', 'fetch', 'process', 'Buffer'];

const unusedVariables = {
  '@typescript-eslint/no-unused-vars': [
    'error',
    { ignoreRestSiblings: true, ignoreUsingDeclarations: true },
  ],
};

const restrict = (files, patterns, forbiddenGlobals = []) => ({
  files,
  ignores: tests,
  rules: {
    'no-restricted-imports': ['error', { patterns }],
    'no-restricted-globals': ['error', ...forbiddenGlobals],
  },
});

export default defineConfig(
  globalIgnores(['.cache', 'out', 'dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: unusedVariables },
  {
    files: source,
    ignores: tests,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      ...unusedVariables,
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name="innerHTML"], JSXIdentifier[name="dangerouslySetInnerHTML"]',
          message: 'Text from users and servers stays text.',
        },
      ],
    },
  },

  // Playwright reads a fixture's needs from its first parameter, even when that is empty.
  {
    files: ['e2e/**'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },

  // What imports what is ruled by .dependency-cruiser.cjs. These are the rules that it cannot see.
  restrict(['main/**'], [rawIpc]),
  restrict(['main/window/ipc.ts'], []),
  restrict(['main/{protocol,analysis}/**', 'preload/contract/**'], [], platformGlobals),
  restrict(
    ['renderer/**/*.{ts,tsx}'],
    [],
    ['fetch', 'XMLHttpRequest', 'WebSocket', 'EventSource', 'process', 'Buffer'],
  ),
);
