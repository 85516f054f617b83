import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import {
  extractMessages,
  findBareText,
  gapsOf,
  patternsToTranslate,
  readCatalogues,
} from './messages.mjs';

const phrases = extractMessages();

test('no two phrases share an id', () => {
  const byId = Map.groupBy(
    phrases.filter(({ id }) => id),
    ({ id }) => id,
  );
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

test('no element holds bare text', () => {
  expect(findBareText()).toEqual([]);
});

const namesIn = (tokens) =>
  tokens
    .filter(Array.isArray)
    .flatMap(([name, type, branches]) => [
      name,
      ...(type === 'plural' ? Object.values(branches).filter(Array.isArray).flatMap(namesIn) : []),
    ]);
const valuesOf = (pattern) => [...new Set(namesIn(compileMessageOrThrow(pattern)))].sort().join();

describe.each(readCatalogues())('the catalogue $language', ({ catalogue }) => {
  test('has every message, and no other', () => {
    const gaps = gapsOf(catalogue, patternsToTranslate(phrases));
    expect(gaps, 'See docs/developer/messages.md').toEqual({ missing: [], unused: [] });
  });

  test('keeps the values of every message', () => {
    const entries = Object.entries(catalogue);
    expect(entries.filter(([english, own]) => valuesOf(english) !== valuesOf(own))).toEqual([]);
    expect(entries.filter(([, own]) => /'[{}#]/.test(own))).toEqual([]);
  });
});
