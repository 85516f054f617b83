import type { BatchEstimate, BatchWait } from './batch';
import type { Tone } from './finding';
import type { Problem } from './problem';
import type { HeldTurn } from './suite';
import { counted } from './wording';

export interface SuiteRun {
  id: string;
  suiteId: string;
  deploymentId: string;
  deploymentName: string;
  startedAt: number;
  repeats: number;
  /** Answers that are in, and that are wanted: questions times repeats. */
  answered: number;
  total: number;
  /** In this process or another. */
  running: boolean;
  /** Why it stopped by itself. */
  problem: Problem | null;
}

export interface RunProgress extends Pick<SuiteRun, 'answered' | 'total'> {
  runId: string;
  wait: BatchWait | null;
}

/** What a run will cost, to be shown before it starts. */
export interface RunPlan extends BatchEstimate {
  answers: number;
  /** Questions from citizens' conversations with another deployment. */
  citizenQuestions: number;
}

/** In the order in which results are listed. */
export const resultStatuses = {
  regressed: { label: 'Regressed', tone: 'fault', passes: false },
  failed: { label: 'Failed', tone: 'fault', passes: false },
  unjudged: { label: 'Not judged', tone: 'warning', passes: false },
  changed: { label: 'Changed', tone: 'warning', passes: true },
  fixed: { label: 'Fixed', tone: 'good', passes: true },
  passed: { label: 'Passed', tone: 'good', passes: true },
  unasked: { label: 'Not asked', tone: 'neutral', passes: false },
} as const satisfies Record<string, { label: string; tone: Tone; passes: boolean }>;
export type ResultStatus = keyof typeof resultStatuses;

export interface MeasuredTurn extends HeldTurn {
  confidence: number | null;
  firstTextMs: number | null;
}

export interface QuestionResult {
  key: number;
  /** Its place in the suite, from 1. */
  number: number;
  question: string;
  language: string | null;
  status: ResultStatus;
  /** Of the answers that came, those that passed every check. */
  passes: number;
  answers: number;
  /** Phrases that follow "3 questions", such as "lost Fees 2026.xlsx". */
  causes: string[];
  /** A sentence for each thing that is not as it should be. */
  details: string[];
  /** The worst answer. */
  turn: MeasuredTurn | null;
  /** The baseline, or the earlier run's answer. */
  reference: MeasuredTurn | null;
  /** The text of `turn`; only in reports for files. */
  answer?: string;
}

export interface CauseGroup {
  cause: string;
  questions: number;
  /** That of its worst question. */
  status: ResultStatus;
}

export interface RunReport {
  suiteName: string;
  run: SuiteRun;
  /** Null where the run is held against the baselines. */
  earlierRun: SuiteRun | null;
  counts: Partial<Record<ResultStatus, number>>;
  groups: CauseGroup[];
  /** Regressions first. */
  results: QuestionResult[];
}

export const reportFormats = {
  csv: { name: 'CSV', extension: 'csv' },
  junit: { name: 'JUnit XML', extension: 'xml' },
  html: { name: 'HTML', extension: 'html' },
};
export type ReportFormat = keyof typeof reportFormats;

export const describeGroup = ({ questions, cause }: CauseGroup) =>
  `${counted(questions, 'question')} ${cause}`;

/** "4 regressed, 2 passed" */
export const describeCounts = (counts: RunReport['counts']) =>
  Object.entries(resultStatuses)
    .flatMap(([status, { label }]) => {
      const count = counts[status as ResultStatus];
      return count ? `${count.toLocaleString('en')} ${label.toLowerCase()}` : [];
    })
    .join(', ');

/** "Failed", or with repeats "Failed (4 of 5 passed)". */
export const describeStatus = ({ status, passes, answers }: QuestionResult) =>
  resultStatuses[status].label + (answers > 1 ? ` (${passes} of ${answers} passed)` : '');
