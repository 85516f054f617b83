import { compareTurns } from '../../analysis/comparison/compare-turns';
import { sourceStability } from '../../analysis/comparison/source-stability';
import { serveParent } from '../../runtime/worker-rpc';

const api = { compareTurns, sourceStability };

export type ComparisonApi = typeof api;

serveParent(api);
