import { definePhrases } from '#contract/phrase';
import { keptFor, type Holding } from '#contract/protection';
import type { Database } from '../../storage/database';

const says = definePhrases('suiteHoldings', { questions: 'Suite questions' });

export const suiteHoldings = (database: Database): Holding[] => [
  {
    kind: 'suite-questions',
    label: says.questions,
    count: database.count('suite_questions'),
    kept: keptFor(null),
  },
];
