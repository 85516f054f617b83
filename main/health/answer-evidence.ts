import type { FindingCode } from '#contract/finding';
import { quantity } from '#contract/format';
import { definePhrases, type Words } from '#contract/phrase';
import type { Role } from '#contract/service';
import type { Turn } from '#contract/turn';
import { about, remark, type Claim, type Sighting } from './evidence';
import type { Registry } from './registry';

const says = definePhrases('answer-evidence', {
  test: 'The test answer',
  last: 'The last answer',
  fromTest: 'from test',
  fromAnswer: 'from answer',
  paused: '{it} paused for {time}',
  slowPace: '{it} came at {pace} frames/s, usually {usual}',
  written: '{it} was written to the end',
  passed: '{it} passed through it',
  noSources: '{it} had no sources',
  lostSources: '{it} lost its sources',
  hadSources: '{it} had sources',
  untranslated: '{it} or its question could not be translated',
  translated: '{it} or its question was translated',
  streamed: '{it} streamed to the end',
  late: '{it} began only after {time}',
  notThrough: '{it} did not get through',
  failedInside: '{it} failed in ChatQnA, or in a service behind it',
  noText: '{it} ended with no text',
  noModel: '{it} failed: ChatQnA cannot reach the model',
  noChatQnA: '{it} failed: the backend cannot reach ChatQnA',
  noKeycloak: '{it} failed: ChatQnA cannot reach Keycloak',
});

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

const up = (text: Words): Claim => ({ state: 'up', text });
const slow = (text: Words): Claim => ({ state: 'slow', text });
const down = (text: Words): Claim => ({ state: 'down', text });
const suspect = (text: Words): Claim => ({ state: 'down', text, suspected: true });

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

function ofModel(turn: Turn, it: Words, usualPace: number | null): Claim {
  const pace = paceOf(turn);
  if (has(turn, 'long-pause')) {
    return slow(says.paused({ it, time: quantity('seconds', turn.timing?.longestGap?.ms) }));
  }
  if (pace !== null && usualPace !== null && pace < usualPace / 3) {
    return slow(says.slowPace({ it, pace: Math.round(pace), usual: Math.round(usualPace) }));
  }
  return up(says.written({ it }));
}

function ofSearch(turn: Turn, it: Words, registry: Registry): Statement[] {
  // Stock ChatQnA names no sources, but fails outright when one of these does.
  if (!registry.playing('documents')) {
    return [[['embedding', 'retriever'], up(says.passed({ it }))]];
  }
  const unproven: Statement = [[...search, 'documents'], remark(says.noSources({ it }))];
  // A deleted file loses its source just as a repository that is down does.
  if (has(turn, 'sources-lost'))
    return [unproven, [['documents'], remark(says.lostSources({ it }))]];
  const hasFiles = turn.envelope?.sources.some(({ concept }) => !concept);
  return [hasFiles ? [[...search, 'documents'], up(says.hadSources({ it }))] : unproven];
}

function ofTranslator(turn: Turn, it: Words): Statement[] {
  if (has(turn, 'translation-failed') || has(turn, 'query-translation-failed')) {
    return [[['translator'], suspect(says.untranslated({ it }))]];
  }
  const translated =
    turn.envelope?.queryTranslationStatus === 'translated' ||
    turn.frames.some(({ kind }) => kind === 'translation');
  return translated ? [[['translator'], up(says.translated({ it }))]] : [];
}

function ofComplete(turn: Turn, it: Words, registry: Registry, pace: number | null): Statement[] {
  const streamed = up(says.streamed({ it }));
  const late = slow(says.late({ it, time: quantity('seconds', turn.timing?.firstTextMs) }));
  return [
    [turn.route === 'backend' ? ['gateway', 'backend'] : [], streamed],
    [['chatqna'], has(turn, 'slow-start') ? late : streamed],
    [['model'], ofModel(turn, it, pace)],
    ...ofSearch(turn, it, registry),
    ...ofTranslator(turn, it),
  ];
}

/** What the probes see for themselves, such as a gateway that is gone, is left to them. */
function ofFailure(turn: Turn, it: Words): Statement[] {
  const unproven: Statement = [['chatqna', ...search, 'model'], remark(says.notThrough({ it }))];
  const inside: Statement[] = [unproven, [['chatqna'], suspect(says.failedInside({ it }))]];
  const direct = turn.route === 'direct';
  switch (turn.problem?.code) {
    case 'empty-answer':
      return [unproven, [['model'], suspect(says.noText({ it }))]];
    case 'model-unavailable':
      return [unproven, [['model'], down(says.noModel({ it }))]];
    case 'chatqna-unavailable':
      return [unproven, [['chatqna'], down(says.noChatQnA({ it }))]];
    case 'keycloak-unavailable':
      return [unproven, [['sign-in'], suspect(says.noKeycloak({ it }))]];
    case 'error-reply':
      return inside;
    case 'server-error':
    case 'bad-gateway':
      // ChatQnA answers a bad override with the same 500.
      return direct && Object.keys(turn.question?.overrides ?? {}).length === 0
        ? inside
        : [unproven];
    default:
      return [unproven];
  }
}

/** A turn that was stopped, or that never left this computer, says nothing of the deployment. */
export const isTelling = ({ outcome, response, problem }: Turn) =>
  outcome !== 'cancelled' &&
  outcome !== 'interrupted' &&
  (outcome !== 'failed' || response !== null || problem?.code === 'connection-dropped');

/** The services that a turn clears or implicates. Of two for one service, the later stands. */
export function answerEvidence(
  turn: Turn,
  registry: Registry,
  { isTest, usualPace }: { isTest: boolean; usualPace: number | null },
): Sighting[] {
  const it = isTest ? says.test : says.last;
  const brief = isTest ? says.fromTest : says.fromAnswer;
  const statements =
    turn.outcome === 'complete' ? ofComplete(turn, it, registry, usualPace) : ofFailure(turn, it);
  return statements.flatMap(([roles, claim]) => about(registry, roles, { ...claim, brief }));
}
