// Finds every message in the source, and holds the catalogues against them.
// Run by itself, it prints what each catalogue lacks or no longer needs.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const root = join(import.meta.dirname, '..');
const catalogueFolder = join(root, 'preload/contract/catalogues');

/** @typedef {{ file: string, id?: string, pattern: string | undefined }} Message */

/** @param {ts.Node | undefined} node */
const literal = (node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);

/** @type {(call: ts.CallExpression, file: string) => Message[]} */
function messagesOf({ expression, arguments: [first, second] }, file) {
  const name = ts.isIdentifier(expression) ? expression.text : '';
  if (name === 't' || name === 'rich') return [{ file, pattern: literal(first) }];
  // The formatter lies below the phrases, and looks its one label up by itself.
  if (name === 'translated' && literal(first)) return [{ file, pattern: literal(first) }];
  if (name !== 'definePhrases' || !second || !ts.isObjectLiteralExpression(second)) return [];
  return second.properties.filter(ts.isPropertyAssignment).map(({ name, initializer }) => ({
    file,
    id: `${literal(first)}.${'text' in name ? name.text : ''}`,
    pattern: literal(initializer),
  }));
}

/** Read from the source, since most modules cannot be loaded without Electron or a window. */
const sourceFiles = ['main', 'preload', 'renderer']
  .flatMap((top) =>
    readdirSync(join(root, top), { recursive: true, encoding: 'utf8' }).map((f) => join(top, f)),
  )
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !/\bfixtures\b/.test(file))
  .sort();

/** @type {<Found>(hint: RegExp, read: (node: ts.Node, file: string) => Found[]) => Found[]} */
const collect = (hint, read) =>
  sourceFiles.flatMap((file) => {
    const text = readFileSync(join(root, file), 'utf8');
    /** @type {ReturnType<typeof read>} */
    const found = [];
    /** @param {ts.Node} node */
    const visit = (node) => {
      found.push(...read(node, file));
      ts.forEachChild(node, visit);
    };
    if (hint.test(text)) visit(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
    return found;
  });

export const extractMessages = () =>
  collect(/\b(definePhrases|t|rich|translated)\(/, (node, file) =>
    ts.isCallExpression(node) ? messagesOf(node, file) : [],
  );

const readAttributes = /^(aria-label|label|title|hint|placeholder)$/;
const sameInEveryLanguage = /^(GENIE Console|https?:\S+)$/;

/** The text of an element, unless it is code, or of an attribute that is read. @param {ts.Node} node */
function shownText(node) {
  if (ts.isJsxAttribute(node))
    return readAttributes.test(node.name.getText()) ? literal(node.initializer) : undefined;
  return ts.isJsxText(node) && !/^<(code|kbd)\b/.test(node.parent.getText())
    ? node.text.trim()
    : undefined;
}

/** Words that would stay English in every language. */
export const findBareText = () =>
  collect(/<\/|\/>/, (node, file) => {
    const text = shownText(node) ?? '';
    return /\p{L}{2}/u.test(text) && !sameInEveryLanguage.test(text) ? [{ file, text }] : [];
  });

/** The patterns that need a translation: the command line is English. @param {Message[]} messages */
export const patternsToTranslate = (messages) =>
  new Set(
    messages.flatMap(({ file, pattern }) => (/^main.cli\b/.test(file) ? [] : (pattern ?? []))),
  );

/** @returns {{ language: string, path: string, catalogue: Record<string, string> }[]} */
export const readCatalogues = () =>
  readdirSync(catalogueFolder).map((name) => {
    const path = join(catalogueFolder, name);
    return {
      language: basename(name, '.json'),
      path,
      catalogue: JSON.parse(readFileSync(path, 'utf8')),
    };
  });

/** @type {(catalogue: Record<string, string>, patterns: Set<string>) => { missing: string[], unused: string[] }} */
export const gapsOf = (catalogue, patterns) => ({
  missing: [...patterns].filter((pattern) => !catalogue[pattern]),
  unused: Object.keys(catalogue).filter((pattern) => !patterns.has(pattern)),
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const patterns = patternsToTranslate(extractMessages());
  for (const { language, path, catalogue } of readCatalogues()) {
    if (process.argv.includes('--update')) {
      const entries = [...patterns].map((pattern) => [pattern, catalogue[pattern] ?? '']);
      writeFileSync(path, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
    }
    const { missing, unused } = gapsOf(catalogue, patterns);
    for (const pattern of missing) console.log(`${language} missing: ${pattern}`);
    for (const pattern of unused) console.log(`${language} unused: ${pattern}`);
    console.log(
      `${language}: ${missing.length} of ${patterns.size} missing, ${unused.length} unused`,
    );
  }
}
