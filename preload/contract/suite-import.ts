import { z } from 'zod';
import type { Words } from './phrase';
import type { CheckedQuestion } from './suite';

/** What a sheet's column can hold, by the name that `--column` takes. */
export const columnRoles = [
  'question',
  'language',
  'category',
  'must_cite',
  'must_contain',
  'must_not_contain',
  'min_confidence',
  'reference_answer',
] as const;
export type ColumnRole = (typeof columnRoles)[number];

/** A sheet by its name, and a column by its header or its letter. An empty text means none. */
export const importChoicesSchema = z.partialRecord(z.enum(['sheet', ...columnRoles]), z.string());
export type ImportChoices = z.infer<typeof importChoicesSchema>;

/** A place where a file could be read in more than one way. */
export interface ImportChoice {
  of: keyof ImportChoices;
  options: { value: string; name: string }[];
  chosen: string | null;
  /** Nothing can be read until it is made. */
  required: boolean;
}

export const isUndecided = ({ required, chosen }: ImportChoice) => required && chosen === null;

export interface ImportPreview {
  name: string;
  questionCount: number;
  firstQuestions: CheckedQuestion[];
  /** What the file holds and the console does not use. */
  notes: Words[];
  choices: ImportChoice[];
}
