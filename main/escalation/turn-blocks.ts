import { causeAttachment } from '#contract/cause';
import { sourceName, type Envelope } from '#contract/envelope';
import { languageName } from '#contract/languages';
import { savedExplanation } from '#contract/saved-cause';
import type { Turn } from '#contract/turn';
import { t, word } from '#contract/word';
import { score, seconds } from '#contract/format';
import { definePhrases } from '#contract/phrase';
import { findingEvidence, turnFacts } from '#contract/wording';
import { healthBlocks, traceBlocks } from './attachment-blocks';
import { detail, facts, quote, table, type Block } from './blocks';
import { caseBlocks } from './case-blocks';
import { causeBlocks } from './cause-blocks';
import type { DiagnosedTurn } from './diagnosed-sessions';
import { logBlocks, supportBlocks } from './evidence-blocks';

const says = definePhrases('severity', { fault: 'fault', warning: 'warning', minor: 'minor' });

/** The bundle has them all. */
const mostFrames = 2000;

const headerLines = (headers: Record<string, string> = {}) =>
  Object.entries(headers)
    .map(([name, value]) => `${name}: ${value}`)
    .join('\n');

const scoresOf = ({ confidence, retrievalConfidence, selfConfidence }: Envelope) =>
  Object.entries({
    [t('shown')]: confidence,
    [t('retrieval')]: retrievalConfidence,
    [t('self-rating')]: selfConfidence,
  })
    .filter(([, value]) => typeof value === 'number')
    .map(([name, value]) => `${name} ${score(value)}`)
    .join(' · ');

function factsOf(turn: DiagnosedTurn): Block[] {
  const { question, envelope, startedAt } = turn;
  return facts({
    [t('Deployment')]: turn.deploymentName,
    [t('Asked')]: startedAt !== null && new Date(startedAt).toISOString(),
    [t('Outcome')]: [turn.outcome, turn.response && `HTTP ${turn.response.status}`]
      .filter(Boolean)
      .join(' · '),
    [t('Route')]: [turn.route, turn.dialect && t('{dialect} dialect', { dialect: turn.dialect })]
      .filter(Boolean)
      .join(' · '),
    [t('Language')]: question?.language && word(languageName(question.language)),
    [t('Labels')]: question && [question.category ?? [], question.serviceLabels].flat().join(', '),
    [t('Overrides')]: Object.entries(question?.overrides ?? {})
      .map(([name, value]) => `${name} = ${value}`)
      .join(', '),
    [t('Timing')]: turnFacts({ ...turn, queryId: null }),
    [t('Confidence')]: envelope && scoresOf(envelope),
    [t('Sources')]: envelope?.sources.length === 0 && t('none'),
    [t('Query id')]: turn.queryId,
    [t('Trace id')]: turn.traceId,
  });
}

const wireBlocks = ({ request, response, frames }: Turn): Block[] => [
  ...detail(t('Request and response headers'), [
    ...quote(t('Address'), request?.url),
    ...quote(t('Request headers'), headerLines(request?.headers)),
    ...quote(t('Request body'), request?.body),
    ...quote(t('Response headers'), headerLines(response?.headers)),
  ]),
  ...detail(
    frames.length > mostFrames
      ? t('The first {count, plural, one {# frame} other {# frames}}; the bundle has all', {
          count: mostFrames,
        })
      : t('{count, plural, one {# frame} other {# frames}}', { count: frames.length }),
    table(
      [t('Frame'), t('Arrived'), t('Payload')],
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
    ? [{ kind: 'sentence', lead: t('Next step:'), text: word(verdict.nextStep) } as const]
    : []),
];

export function turnBlocks(turn: DiagnosedTurn): Block[] {
  const { verdict, question, findings } = turn;
  const sources = turn.envelope?.sources ?? [];
  const history = question?.history ?? [];
  const explanation = savedExplanation(turn.attachments[causeAttachment]);
  return [
    ...(explanation ? causeBlocks(explanation) : verdictBlocks(verdict)),
    ...caseBlocks(turn.attachments),
    ...detail(
      t('{count, plural, one {# earlier message} other {# earlier messages}}', {
        count: history.length,
      }),
      history.flatMap(({ role, content }) =>
        quote(
          role === 'user'
            ? t('From the user')
            : t('From the {role}', { role: role === 'assistant' ? t('assistant') : role }),
          content,
        ),
      ),
    ),
    ...quote(t('Question'), question?.text),
    ...quote(
      t('Answer'),
      turn.answer,
      findings.flatMap(({ spans }) => spans),
    ),
    ...table(
      [t('Finding'), t('Severity'), t('What was seen'), t('Evidence')],
      findings.map((each) => [
        each.code,
        word(says[each.severity]),
        word(each.message),
        findingEvidence(each),
      ]),
    ),
    ...table(
      [t('Source'), t('File id'), t('Score'), t('Labels')],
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
      t('Passages'),
      sources.flatMap(({ passage }, index) =>
        quote(t('Source {index}', { index: index + 1 }), passage),
      ),
    ),
    ...wireBlocks(turn),
  ];
}
