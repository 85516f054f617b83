import type { FindingCode } from '#contract/finding';
import type { Turn } from '#contract/turn';
import { seconds } from '#contract/format';
import { about, remark, type Claim, type Sighting } from './evidence';
import type { Registry } from './registry';
import type { Role } from '#contract/service';

export const answerCountsForMs = 10 * 60_000;

const search: Role[] = [
  'embedding',
  'embedding-model',
  'retriever',
  'database',
  'reranker',
  'reranker-model',
];

type Statement = [Role[], Claim];

const up = (text: string): Claim => ({ state: 'up', text });
const slow = (text: string): Claim => ({ state: 'slow', text });
const down = (text: string): Claim => ({ state: 'down', text });
const suspect = (text: string): Claim => ({ state: 'down', text, suspected: true });

const has = (turn: Turn, code: FindingCode) => turn.findings.some((each) => each.code === code);

/** Pieces of text a second, where the stream shows the model's own pace. */
export function paceOf(turn: Turn): number | null {
  const times = turn.frames.flatMap(({ kind, atMs }) => (kind === 'text' ? (atMs ?? []) : []));
  const ms = (times.at(-1) ?? 0) - (times[0] ?? 0);
  // A translated stream comes in whole sentences.
  const inEnglish = (turn.question?.language ?? 'EN') === 'EN';
  const telling = turn.outcome === 'complete' && inEnglish && !has(turn, 'buffered');
  return telling && times.length >= 20 && ms >= 200 ? (times.length - 1) / (ms / 1000) : null;
}

function ofModel(turn: Turn, it: string, usualPace: number | null): Claim {
  const pace = paceOf(turn);
  if (has(turn, 'long-pause')) {
    return slow(`${it} paused for ${seconds(turn.timing?.longestGap?.ms)}`);
  }
  if (pace !== null && usualPace !== null && pace < usualPace / 3) {
    return slow(`${it} came at ${Math.round(pace)} frames/s, usually ${Math.round(usualPace)}`);
  }
  return up(`${it} was written to the end`);
}

function ofSearch(turn: Turn, it: string, registry: Registry): Statement[] {
  // Stock ChatQnA names no sources, but fails outright when one of these does.
  if (!registry.playing('documents')) {
    return [[['embedding', 'retriever'], up(`${it} passed through it`)]];
  }
  const unproven: Statement = [[...search, 'documents'], remark(`${it} had no sources`)];
  if (has(turn, 'sources-lost'))
    return [unproven, [['documents'], suspect(`${it} lost its sources`)]];
  const hasFiles = turn.envelope?.sources.some(({ concept }) => !concept);
  return [hasFiles ? [[...search, 'documents'], up(`${it} had sources`)] : unproven];
}

function ofTranslator(turn: Turn, it: string): Statement[] {
  if (has(turn, 'translation-failed') || has(turn, 'query-translation-failed')) {
    return [[['translator'], suspect(`${it} or its question could not be translated`)]];
  }
  const translated =
    turn.envelope?.queryTranslationStatus === 'translated' ||
    turn.frames.some(({ kind }) => kind === 'translation');
  return translated ? [[['translator'], up(`${it} or its question was translated`)]] : [];
}

function ofComplete(turn: Turn, it: string, registry: Registry, pace: number | null): Statement[] {
  const streamed = up(`${it} streamed to the end`);
  const late = slow(`${it} began only after ${seconds(turn.timing?.firstTextMs)}`);
  return [
    [turn.route === 'backend' ? ['gateway', 'router', 'backend'] : [], streamed],
    [['chatqna'], has(turn, 'slow-start') ? late : streamed],
    [['model'], ofModel(turn, it, pace)],
    ...ofSearch(turn, it, registry),
    ...ofTranslator(turn, it),
  ];
}

/** What the probes see for themselves, such as a gateway that is gone, is left to them. */
function ofFailure(turn: Turn, it: string): Statement[] {
  const unproven: Statement = [
    ['chatqna', ...search, 'model'],
    remark(`${it} did not get through`),
  ];
  const inside: Statement[] = [
    unproven,
    [['chatqna'], suspect(`${it} failed in ChatQnA, or in a service behind it`)],
  ];
  const direct = turn.route === 'direct';
  switch (turn.problem?.code) {
    case 'empty-answer':
      return [[['model'], suspect(`${it} ended with no text`)]];
    case 'model-unavailable':
      return [[['model'], down(`${it} failed: ChatQnA cannot reach the model`)]];
    case 'chatqna-unavailable':
      return [unproven, [['chatqna'], down(`${it} failed: the backend cannot reach ChatQnA`)]];
    case 'keycloak-unavailable':
      return [[['sign-in'], suspect(`${it} failed: ChatQnA cannot reach Keycloak`)]];
    case 'error-reply':
      return inside;
    case 'server-error':
    case 'bad-gateway':
      // ChatQnA answers a bad override with the same 500.
      return direct && Object.keys(turn.question?.overrides ?? {}).length === 0 ? inside : [];
    case 'stalled':
    case 'cut':
    case 'connection-dropped':
      return [unproven];
    default:
      return [];
  }
}

/** The services that a turn clears or implicates. Of two for one service, the later stands. */
export function answerEvidence(
  turn: Turn,
  registry: Registry,
  { isTest, usualPace }: { isTest: boolean; usualPace: number | null },
): Sighting[] {
  const it = isTest ? 'The test answer' : 'The last answer';
  const brief = isTest ? 'from test' : 'from answer';
  const statements =
    turn.outcome === 'complete' ? ofComplete(turn, it, registry, usualPace) : ofFailure(turn, it);
  return statements.flatMap(([roles, claim]) => about(registry, roles, { ...claim, brief }));
}
