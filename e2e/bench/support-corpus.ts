// `npm run bench:support -- FILE`: how many answers of a labelled corpus the support check flags.
import { readFile } from 'node:fs/promises';
import { importBundled } from './bundled.ts';

const [path] = process.argv.slice(2);
if (!path) {
  console.error('Name a file with one JSON object a line: {"source", "answer", "label"}.');
  process.exit(2);
}

const { unsupportedIn } = await importBundled('support');
const lines = (await readFile(path, 'utf8')).split('\n').filter((line) => line.trim());
const byLabel = Map.groupBy(
  lines.map((line) => JSON.parse(line)),
  ({ label }) => label,
);
for (const [label, cases] of byLabel) {
  const flagged = cases.filter(({ answer, source }) => unsupportedIn(answer, source).length > 0);
  console.log(`${label}: ${flagged.length} of ${cases.length} flagged`);
}
