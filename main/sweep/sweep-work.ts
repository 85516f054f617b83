import { inLocale } from '#contract/locale';
import type { StoredQuery } from '../products/genie/stored-queries';
import { digestOf } from './digest';
import { idsSaying } from './reach';
import { writeCsv, writeReport } from './report/write-report';
import { topicsOf } from './summary/topics';

/** All of a sweep that takes computing time. */
export const sweepWork = {
  digest: (queries: StoredQuery[]) => queries.map(digestOf),
  topicsOf,
  idsSaying,
  writeReport: (locale: string, ...job: Parameters<typeof writeReport>) =>
    inLocale(locale, () => writeReport(...job)),
  writeCsv,
};

export type SweepWork = typeof sweepWork;
