import type { Words } from './phrase';

export interface Source {
  id?: string;
  name?: string;
  score?: number;
  labels: string[];
  url?: string;
  passage?: string;
  /** A knowledge-graph concept, which has no file to open. */
  concept?: true;
  /** The OKF repository of a concept. */
  repoId?: string;
}

/** The metadata frame. A value that was not sent, or not valid, is left out. */
export interface Envelope {
  sources: Source[];
  confidence?: number;
  retrievalConfidence?: number;
  /** Absent: the feature is off. Null: the model gave no rating. */
  selfConfidence?: number | null;
  grounded?: boolean;
  abstained?: boolean;
  abstentionReason?: string;
  filterLabels?: string[];
  queryTranslationStatus?: string;
  /** Keys that none of the fields above stands for. */
  otherKeys: Record<string, unknown>;
  /** A phrase for each value of the wrong type. */
  defects: Words[];
  /** The envelope as JSON, as the server spelled its keys. */
  json: string;
}

export const sourceName = (source: Source) => source.name ?? source.id ?? 'Unnamed source';
