export type Status = 'Pending' | 'Ingested' | 'Ingestion Error' | 'Retracted';

export interface Document {
  name: string;
  category: string;
  service: string;
  title: string;
  /** Markdown. */
  text: string;
  /** The row of the fee schedule that a guide's “Pay the fee.” refers to. */
  feeRow?: string;
  /** Only a crawled web page has one. */
  url?: string;
  /** A scan is a picture, whose text only the server has read. A concept is a page of OKF. */
  form?: 'scan' | 'concept';
  uploadedDaysAgo?: number;
  /** `Ingested` by default. */
  status?: Status;
  /** What ingestion chose for its one passage, where that is not all of the file's labels. */
  passageLabels?: string[];
  /** What the model says after reading it, where that is not its text. */
  misreading?: string;
}

export const labelsOf = ({ category, service }: Document) => [category, service];

/** The labels that retrieval filters on. */
export const passageLabelsOf = (document: Document) => document.passageLabels ?? labelsOf(document);
