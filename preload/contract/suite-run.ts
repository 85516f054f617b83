import { z } from 'zod';
import type { BatchEstimate, BatchWait } from './batch';
import type { Tone } from './finding';
import { definePhrases } from './phrase';
import type { Words } from './phrase';
import type { Problem } from './problem';
import type { HeldTurn } from './suite';

/** What a run must show in order to pass, beyond each question's own checks. */
export const gateSchema = z.object({
  /** Adds the check `answers` to each question that is not meant to abstain. */
  requireAnswer: z.boolean().default(false),
  /** Adds the check `reference-figures` to each question that has a reference answer. */
  requireFigures: z.boolean().default(false),
  /** The share of questions that must pass. */
  minPass: z.number().min(0).max(1).default(1),
});
export type Gate = z.infer<typeof gateSchema>;

export interface SuiteRun {
  id: string;
  suiteId: string;
  deploymentId: string;
  deploymentName: string;
  startedAt: number;
  repeats: number;
  gate: Gate;
  /** Questions that were reworded after it began, and so are no longer part of it. */
  reworded: number;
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

const statusLabels = definePhrases('resultStatus', {
  regressed: 'Regressed',
  failed: 'Failed',
  unjudged: 'Not judged',
  changed: 'Changed',
  fixed: 'Fixed',
  passed: 'Passed',
  unasked: 'Not asked',
});

/** In the order in which results are listed. */
export const resultStatuses = {
  regressed: { label: statusLabels.regressed, tone: 'fault', passes: false },
  failed: { label: statusLabels.failed, tone: 'fault', passes: false },
  unjudged: { label: statusLabels.unjudged, tone: 'warning', passes: false },
  changed: { label: statusLabels.changed, tone: 'warning', passes: true },
  fixed: { label: statusLabels.fixed, tone: 'good', passes: true },
  passed: { label: statusLabels.passed, tone: 'good', passes: true },
  unasked: { label: statusLabels.unasked, tone: 'neutral', passes: false },
} as const satisfies Record<string, { label: Words; tone: Tone; passes: boolean }>;
export type ResultStatus = keyof typeof resultStatuses;

export interface MeasuredTurn extends HeldTurn {
  confidence: number | null;
  firstTextMs: number | null;
}

/** One way in which answers are not as they should be. */
export interface Symptom {
  /** The same for all answers that show it, such as `lost:Fees 2026.xlsx`. */
  id: string;
  /** What the questions with this symptom did, such as "lost Fees 2026.xlsx". */
  summary: Words;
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
  symptoms: Symptom[];
  /** A sentence for each thing that is not as it should be. */
  details: Words[];
  /** The worst answer. */
  turn: MeasuredTurn | null;
  /** The baseline, or the earlier run's answer. */
  reference: MeasuredTurn | null;
  /** The text of `turn`; only in reports for files. */
  answer?: string;
}

export interface SymptomGroup extends Symptom {
  questions: number;
  /** That of its worst question. */
  status: ResultStatus;
}

export interface RunReport {
  suiteName: string;
  run: SuiteRun;
  /** Null where the run is held against the baselines. */
  earlierRun: SuiteRun | null;
  /** Whether the run passes its gate, and why. */
  decision: { passed: boolean; reason: Words };
  counts: Partial<Record<ResultStatus, number>>;
  groups: SymptomGroup[];
  /** Regressions first. */
  results: QuestionResult[];
}

const formatNames = definePhrases('reportFormat', {
  xlsx: 'Excel workbook',
  csv: 'CSV',
  junit: 'JUnit XML',
  html: 'HTML',
});

export const reportFormats = {
  xlsx: { name: formatNames.xlsx, extension: 'xlsx' },
  csv: { name: formatNames.csv, extension: 'csv' },
  junit: { name: formatNames.junit, extension: 'xml' },
  html: { name: formatNames.html, extension: 'html' },
};
export type ReportFormat = keyof typeof reportFormats;
