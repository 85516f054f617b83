// `npm run measure:text -- CORPUS.jsonl [--show LABEL]`
// Each line of the corpus is `{answer, language?, label?}`; the language is English by default.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { importBundled } from './bundled.ts';

interface Row {
  answer: string;
  language?: string;
  label?: string;
}

const languageCodes = ['wrong-language', 'mixed-language'];
const textCodes = [
  ...languageCodes,
  'reasoning-leak',
  'token-leak',
  'prompt-leak',
  'repetition',
  'garbled-text',
  'no-answer',
  'markup-changes-text',
];

const { values, positionals } = parseArgs({
  options: { show: { type: 'string' } },
  allowPositionals: true,
});
const [path] = positionals;
if (!path) {
  console.error('Name a corpus: a file with one JSON object on each line.');
  process.exit(2);
}

const { findingsOf } = await importBundled('text-findings');
const rows = readFileSync(path, 'utf8')
  .split('\n')
  .filter((line) => line.trim())
  .map((line): Row => JSON.parse(line));

for (const [label, group] of Map.groupBy(rows, (row) => row.label ?? 'all')) {
  const results = group.map(({ answer, language = 'en' }) => {
    const all: { code: string }[] = findingsOf(answer, language);
    const findings = all.filter(({ code }) => textCodes.includes(code));
    if (values.show === label) console.log(JSON.stringify({ language, findings, answer }));
    return findings;
  });
  const share = (codes: string[]) => {
    const { length } = results.filter((found) => found.some(({ code }) => codes.includes(code)));
    return `${length} (${((100 * length) / group.length).toFixed(1)}%)`;
  };
  console.log(
    `${label}: ${group.length} answers; a language finding ${share(languageCodes)}; any about the text ${share(textCodes)}`,
  );
}
