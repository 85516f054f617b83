// `npm run diagram`: redraws the diagrams of the architecture page from the real imports.
import { cruise } from 'dependency-cruiser';
import { readFileSync, writeFileSync } from 'node:fs';
import config from '../.dependency-cruiser.cjs';
import { inProject } from './setup/project.mjs';

/** @typedef {Map<string, Set<string>>} Imports */

/** @param {string} root */
async function importsBetweenFolders(root) {
  const { output } = await cruise([root], config.options);
  /** @param {string} path */
  const folderOf = (path) => new RegExp(`^${root}/([^/]+)/`).exec(path)?.[1];
  /** @type {Imports} */
  const imports = new Map();
  for (const { source, dependencies } of typeof output === 'string' ? [] : output.modules) {
    const from = folderOf(source);
    if (!from) continue;
    const targets = dependencies.flatMap(({ resolved }) => folderOf(resolved) ?? []);
    const known = imports.get(from) ?? [];
    imports.set(from, new Set([...known, ...targets.filter((to) => to !== from)]));
  }
  return imports;
}

/**
 * Leaves out each import that a longer way implies.
 * @param {Imports} imports
 */
function arrowsOf(imports) {
  return [...imports].flatMap(([from, targets]) => {
    const implied = new Set([...targets].flatMap((to) => [...(imports.get(to) ?? [])]));
    for (const folder of implied) imports.get(folder)?.forEach((next) => implied.add(next));
    const direct = [...targets].filter((to) => !implied.has(to)).sort();
    return direct.length > 0 ? `  ${from} --> ${direct.join(' & ')}` : [];
  });
}

const page = inProject('docs', 'developer', 'architecture.md');
let text = readFileSync(page, 'utf8');
for (const root of ['main', 'renderer']) {
  const arrows = arrowsOf(await importsBetweenFolders(root)).sort();
  const diagram = new RegExp(`(?<=title: ${root}\\n---\\n)[^\`]*`);
  text = text.replace(diagram, `flowchart TD\n${arrows.join('\n')}\n`);
}
writeFileSync(page, text);
