import { saying } from '../fixtures/replies';
import { testRule } from '../fixtures/test-rule';
import { blankRun } from './blank-run';

testRule(blankRun, { hits: [saying(['A.\n', '\n\nB.'])], nearMisses: [saying('A.\n\nB.')] });
