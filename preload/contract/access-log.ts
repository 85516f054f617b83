import { definePhrases } from './phrase';

export const accessActions = definePhrases('accessAction', {
  search: 'Searched stored queries',
  'find-citizens': 'Searched citizens’ accounts',
  'look-up': 'Opened a stored query',
  sweep: 'Swept a period',
  'export-sessions': 'Exported sessions',
  'export-suite': 'Exported a suite or its run',
  'export-sweep': 'Exported a sweep',
  erasure: 'Erased a citizen’s data',
});
export type AccessAction = keyof typeof accessActions;

/** Who did what with citizens' data. It holds no question, answer or search text. */
export interface AccessEntry {
  at: number;
  action: AccessAction;
  /** The account on this computer. */
  account: string;
  /** The account at the deployment. */
  signedInAs: string | null;
  deployment: string | null;
  /** Digests of user ids, so that an erased citizen's id is not left behind here. */
  citizens: string[];
  /** Of queries, sessions or a suite; for a sweep, its period. */
  ids: string[];
  count: number;
}

export const accessEntriesShown = 200;
