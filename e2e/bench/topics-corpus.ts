// `npm run measure:topics -- FILE`: how well questions are grouped, on samples of a labelled corpus.
import { meanBy, sumBy } from 'es-toolkit';
import { readFile } from 'node:fs/promises';
import { importBundled } from './bundled.ts';

const [path] = process.argv.slice(2);
if (!path) {
  console.error(
    'Name a file with one JSON object a line: {"question", "topic"}. A stray has null.',
  );
  process.exit(2);
}

const { groupQuestions } = await importBundled('topics');
const lines = (await readFile(path, 'utf8')).split('\n').filter((line) => line.trim());
const corpus = lines.map((line) => JSON.parse(line));
const byTopic = Map.groupBy(corpus, ({ topic }) => topic);
const strays = byTopic.get(null);
byTopic.delete(null);

let seed = 2026;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const shuffled = (items) =>
  items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

/** Eight topics of 25 to 60 questions among 200 strays, judged by the ten largest groups. */
function measureSample() {
  const topical = shuffled([...byTopic.values()])
    .slice(0, 8)
    .flatMap((questions) => shuffled(questions).slice(0, 25 + Math.floor(random() * 36)));
  const sample = shuffled([...topical, ...shuffled(strays).slice(0, 200)]);
  const groups = groupQuestions(sample.map(({ question }) => question))
    .slice(0, 10)
    .map(({ members }) => {
      const topics = members.flatMap((index) => sample[index].topic ?? []);
      const [ofMain = []] = [...Map.groupBy(topics, String).values()].sort(
        (a, b) => b.length - a.length,
      );
      return { topic: ofMain[0], right: ofMain.length, size: members.length };
    });
  const found = groups.filter(({ right, size }) => right > size / 2);
  return {
    'topics found': new Set(found.map(({ topic }) => topic)).size,
    'share of their questions held': sumBy(found, ({ right }) => right) / topical.length,
    'purity, by question': sumBy(groups, ({ right }) => right) / sumBy(groups, ({ size }) => size),
    'purity, by group': meanBy(groups, ({ right, size }) => right / size),
  };
}

const samples = Array.from({ length: 100 }, measureSample);
for (const name of Object.keys(samples[0])) {
  console.log(`${name}: ${meanBy(samples, (sample) => sample[name]).toFixed(3)}`);
}

// A word of another question is added to each, so that few are worded alike.
const pick = () => corpus[Math.floor(random() * corpus.length)].question;
for (const length of [20_000, 100_000]) {
  const questions = Array.from({ length }, () => `${pick()} ${pick().split(' ').at(-1)}`);
  const before = process.cpuUsage();
  groupQuestions(questions);
  console.log(
    `${length} questions: ${Math.round(process.cpuUsage(before).user / 1000)} ms of CPU time`,
  );
}
