import { groupBy } from 'es-toolkit';
import { caseAttachment, latestVerification, savedHistory } from '#contract/case-history';
import { describeEvent } from '#contract/case-wording';
import { causeAttachment, type Explanation } from '#contract/cause';
import type { HandOff } from '#contract/escalation';
import { ownerNames } from '#contract/finding';
import { date } from '#contract/format';
import { savedExplanation } from '#contract/saved-cause';
import { t, word } from '#contract/word';
import { facts, heading, quote, table, type Block } from './blocks';
import { passageBlocks } from './cause-blocks';
import type { DiagnosedSession, DiagnosedTurn } from './diagnosed-sessions';
import { redactionNote, sessionFacts } from './escalation-blocks';
import { turnBlocks } from './turn-blocks';

interface HandedCase {
  session: DiagnosedSession;
  turn: DiagnosedTurn;
  explanation: Explanation;
}

const casesIn = (sessions: DiagnosedSession[], turnIds: string[]): HandedCase[] =>
  sessions.flatMap((session) =>
    session.turns.flatMap((turn) => {
      const explanation = savedExplanation(turn.attachments[causeAttachment]);
      return explanation && turnIds.includes(turn.id) ? { session, turn, explanation } : [];
    }),
  );

/** Cases that need the very same change are told as one. */
const changeOf = ({ explanation: { complaint, nextStep, right, wrong } }: HandedCase) =>
  JSON.stringify([
    complaint.shouldSay,
    nextStep,
    right?.position,
    wrong?.documentId,
    wrong?.position,
  ]);

function changeBlocks(first: HandedCase, alike: HandedCase[]): Block[] {
  const { complaint, wrongValue, message, nextStep, basis, steps, right, wrong } =
    first.explanation;
  const { shouldSay } = complaint;
  const evidence = steps.find(({ result }) => result === 'failed')?.evidence;
  const latest = latestVerification(savedHistory(first.turn.attachments[caseAttachment]));
  return [
    heading(
      2,
      wrongValue
        ? t('The chatbot should say “{shouldSay}”, not “{wrong}”', {
            shouldSay,
            wrong: wrongValue.text,
          })
        : t('The chatbot should say “{shouldSay}”', { shouldSay }),
    ),
    { kind: 'sentence', lead: t('What to change:'), text: word(nextStep) },
    {
      kind: 'sentence',
      lead: basis === 'observed' ? t('Why:') : t('The likely reason:'),
      text: word(message),
    },
    ...facts({
      [t('What was seen')]: evidence && word(evidence),
      [t('When it was last asked')]: latest?.state === 'failing' && word(describeEvent(latest)),
    }),
    ...passageBlocks(t('The right value is in'), right),
    ...passageBlocks(t('The wrong value is in'), wrong),
    ...table(
      [t('Question'), t('Asked'), t('Deployment'), t('Ticket')],
      alike.map(({ session, turn: { question, startedAt, deploymentName } }) => [
        question?.text.slice(0, 300) ?? '–',
        startedAt === null ? '–' : date(startedAt),
        deploymentName,
        session.ticket || '–',
      ]),
    ),
    ...(alike.length === 1 ? quote(t('The answer that was given'), first.turn.answer) : []),
  ];
}

/** The document, the place and what to change, and nothing of the wire. */
const contentBlocks = (cases: HandedCase[]): Block[] => [
  ...Object.values(groupBy(cases, changeOf)).flatMap((alike) =>
    alike[0] ? changeBlocks(alike[0], alike) : [],
  ),
  {
    kind: 'sentence',
    lead: t('When it is done:'),
    text: t('Tell support, who will ask the question again to verify the fix.'),
  },
];

const platformBlocks = (cases: HandedCase[]): Block[] =>
  cases.flatMap(({ session, turn }) => [
    ...(cases.length > 1 ? [heading(2, session.title)] : []),
    ...sessionFacts(session),
    ...turnBlocks(turn),
  ]);

/** Null where none of the turns is marked as wrong any more. */
export function handOffDocument(sessions: DiagnosedSession[], { turnIds, reader }: HandOff) {
  const cases = casesIn(sessions, turnIds);
  const [first] = cases;
  if (!first) return null;
  const { right, wrong } = first.explanation;
  const named = reader === 'content' || cases.length > 1 ? (right ?? wrong)?.documentName : null;
  const title = t('For the {team}: {subject}', {
    team: ownerNames[reader],
    subject: named ?? first.session.title,
  });
  const body = reader === 'content' ? contentBlocks(cases) : platformBlocks(cases);
  return { title, blocks: [heading(1, title), redactionNote(sessions), ...body] };
}
