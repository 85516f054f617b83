import type { Slice, Topic } from '#contract/sweep';
import { Redactor } from '../../analysis/redaction/redactor';
import { csvOf, csvText } from '../../runtime/csv';
import { saveFile } from '../../runtime/save-file';
import type { HeldAnswer } from '../store/selecting';
import { reportPage, rowsShown, type Report } from './report-page';

const newRedactor = () => new Redactor({ redact: true, words: [] });

/** A topic's word may be a piece of what is masked in its questions, such as a name. */
function redactedTopic(topic: Topic, redactor: Redactor): Topic {
  const examples = topic.examples.map((example) => redactor.text(example));
  const shown = examples.join(' ').normalize('NFC').toLowerCase();
  return { ...topic, examples, words: topic.words.filter((word) => shown.includes(word)) };
}

export function writeReport(path: string, report: Report): void {
  const redactor = newRedactor();
  // A citizen's browser sends the language and the category, so they can hold anything.
  const redacted = (slices: Slice[]) =>
    slices.map((slice) => ({ ...slice, name: slice.name && redactor.text(slice.name) }));
  const { languages, categories } = report.summary;
  const summary = {
    ...report.summary,
    languages: redacted(languages),
    categories: redacted(categories),
  };
  const topics = report.topics.slice(0, rowsShown).map((topic) => redactedTopic(topic, redactor));
  saveFile(path, reportPage({ ...report, summary, topics }));
}

const columns = [
  'query_id',
  'asked',
  'citizen',
  'question',
  'verdict',
  'findings',
  'language',
  'category',
  'took_ms',
  'rating',
  'documents',
  'sweep',
];

/** A row for each answer. Citizens are numbered within the file, in place of their ids. */
export function writeCsv(path: string, answers: HeldAnswer[], isWhole: boolean): void {
  const redactor = newRedactor();
  const masked = (text: string | null) => text && csvText(redactor.text(text));
  const citizens = new Map<string, number>();
  const rows = answers.map((answer) => {
    const { userId, askedAt } = answer;
    if (userId && !citizens.has(userId)) citizens.set(userId, citizens.size + 1);
    return [
      csvText(answer.id),
      askedAt === null ? null : new Date(askedAt).toISOString(),
      userId && citizens.get(userId),
      masked(answer.question),
      answer.tone,
      answer.codes.join(' '),
      masked(answer.language),
      masked(answer.category),
      answer.tookMs,
      answer.rating,
      csvText(answer.documents.map(({ name }) => name).join(', ')),
      isWhole ? 'whole' : 'partial',
    ];
  });
  saveFile(path, csvOf([columns, ...rows]));
}
