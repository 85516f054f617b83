import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '..');

/** Read from the source, since most modules cannot be loaded without Electron or a window. */
function phrasesIn(file) {
  const text = readFileSync(join(root, file), 'utf8');
  if (!text.includes('definePhrases(')) return [];
  const phrases = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.text === 'definePhrases') {
      const [scope, patterns] = node.arguments;
      for (const { name, initializer } of patterns.properties) {
        phrases.push({ file, id: `${scope.text}.${name.text}`, pattern: initializer.text });
      }
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest));
  return phrases;
}

const phrases = ['main', 'preload', 'renderer']
  .flatMap((top) => readdirSync(join(root, top), { recursive: true }).map((f) => join(top, f)))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
  .flatMap(phrasesIn);

test('no two phrases share an id', () => {
  const byId = Map.groupBy(phrases, ({ id }) => id);
  expect(byId.has('problem.tryAgain')).toBe(true);
  expect([...byId.values()].filter((same) => same.length > 1)).toEqual([]);
});

test('every pattern is a literal that compiles', () => {
  const compiles = (pattern) => {
    try {
      return typeof pattern === 'string' && Boolean(compileMessageOrThrow(pattern));
    } catch {
      return false;
    }
  };
  expect(phrases.filter(({ pattern }) => !compiles(pattern))).toEqual([]);
});

test('no straight apostrophe hides a value, as it does in ICU', () => {
  expect(phrases.filter(({ pattern }) => /'[{}#]/.test(pattern))).toEqual([]);
});
