import { causeAttachment } from '#contract/cause';
import { sourceName, type Envelope } from '#contract/envelope';
import { languageName } from '#contract/languages';
import { savedExplanation } from '#contract/saved-cause';
import type { Turn } from '#contract/turn';
import { word } from '#contract/word';
import { score, seconds } from '#contract/format';
import { counted, findingEvidence, turnFacts } from '#contract/wording';
import { healthBlocks, traceBlocks } from './attachment-blocks';
import { detail, facts, quote, table, type Block } from './blocks';
import { causeBlocks } from './cause-blocks';
import type { DiagnosedTurn } from './diagnosed-sessions';
import { logBlocks, supportBlocks } from './evidence-blocks';

/** The bundle has them all. */
const mostFrames = 2000;

const headerLines = (headers: Record<string, string> = {}) =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');

const scoresOf = ({ confidence, retrievalConfidence, selfConfidence }: Envelope) =>
  Object.entries({
    shown: confidence,
    retrieval: retrievalConfidence,
    'self-rating': selfConfidence,
  })
    .filter(([, value]) => typeof value === 'number')
    .map(([name, value]) => `${name} ${score(value)}`)
    .join(' · ');

function factsOf(turn: DiagnosedTurn): Block[] {
  const { question, envelope, startedAt } = turn;
  return facts({
    Deployment: turn.deploymentName,
    Asked: startedAt !== null && new Date(startedAt).toISOString(),
    Outcome: [turn.outcome, turn.response && `HTTP ${turn.response.status}`]
      .filter(Boolean)
      .join(' · '),
    Route: [turn.route, turn.dialect && `${turn.dialect} dialect`].filter(Boolean).join(' · '),
    Language: question?.language && languageName(question.language),
    Labels: question && [question.category ?? [], question.serviceLabels].flat().join(', '),
    Overrides: Object.entries(question?.overrides ?? {})
      .map(([name, value]) => `${name} = ${value}`)
      .join(', '),
    Timing: turnFacts({ ...turn, queryId: null }),
    Confidence: envelope && scoresOf(envelope),
    Sources: envelope?.sources.length === 0 && 'none',
    'Query id': turn.queryId,
    'Trace id': turn.traceId,
  });
}

const wireBlocks = ({ request, response, frames }: Turn): Block[] => [
  ...detail('Request and response headers', [
    ...quote('Address', request?.url),
    ...quote('Request headers', headerLines(request?.headers)),
    ...quote('Request body', request?.body),
    ...quote('Response headers', headerLines(response?.headers)),
  ]),
  ...detail(
    frames.length > mostFrames
      ? `The first ${counted(mostFrames, 'frame')}; the bundle has all`
      : counted(frames.length, 'frame'),
    table(
      ['Frame', 'Arrived', 'Payload'],
      frames
        .slice(0, mostFrames)
        .map(({ atMs, raw }, index) => [`${index + 1}`, seconds(atMs), raw]),
    ),
  ),
];

const verdictBlocks = (verdict: Turn['verdict']): Block[] => [
  {
    kind: 'sentence',
    lead: `${word(verdict.label)}.`,
    text: word(verdict.headline),
    tone: verdict.tone,
  },
  ...(verdict.nextStep
    ? [{ kind: 'sentence', lead: 'Next step:', text: word(verdict.nextStep) } as const]
    : []),
];

export function turnBlocks(turn: DiagnosedTurn): Block[] {
  const { verdict, question, findings } = turn;
  const sources = turn.envelope?.sources ?? [];
  const history = question?.history ?? [];
  const explanation = savedExplanation(turn.attachments[causeAttachment]);
  return [
    ...(explanation ? causeBlocks(explanation) : verdictBlocks(verdict)),
    ...detail(
      counted(history.length, 'earlier message'),
      history.flatMap(({ role, content }) => quote(`From the ${role}`, content)),
    ),
    ...quote('Question', question?.text),
    ...quote(
      'Answer',
      turn.answer,
      findings.flatMap(({ spans }) => spans),
    ),
    ...table(
      ['Finding', 'Severity', 'What was seen', 'Evidence'],
      findings.map((each) => [each.code, each.severity, word(each.message), findingEvidence(each)]),
    ),
    ...table(
      ['Source', 'File id', 'Score', 'Labels'],
      sources.map((each) => [
        sourceName(each),
        each.id ?? '–',
        score(each.score),
        each.labels.join(', '),
      ]),
    ),
    ...supportBlocks(turn.support),
    ...factsOf(turn),
    ...healthBlocks(turn.attachments.health),
    ...traceBlocks(turn.attachments.trace),
    ...logBlocks(turn.attachments),
    ...detail(
      'Passages',
      sources.flatMap(({ passage }, index) => quote(`Source ${index + 1}`, passage)),
    ),
    ...wireBlocks(turn),
  ];
}
