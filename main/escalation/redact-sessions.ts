import { secretNames } from '#contract/escalation';
import type { Redaction, Removed, SecretKind } from '#contract/escalation';
import type { DecodedTurn } from '#contract/turn';
import { withWordedHealth } from '#contract/health';
import { redactValue } from '../analysis/redaction/redact-json';
import { redactRecording } from '../analysis/redaction/redact-recording';
import { Redactor } from '../analysis/redaction/redactor';
import { decodeRecording } from '../protocol/decode-recording';
import type { StoredSession } from '../sessions/store/records';

const mostExamples = 20;
const longestExample = 100;
const mostUserIds = 500;

const idsOf = ({ traceId, queryId, envelope }: DecodedTurn) =>
  [traceId, queryId, envelope?.sources.map(({ id }) => id)].flat().flatMap((id) => id ?? []);

/** `anonymous` or `1042` under a user's key says too little to be hunted down elsewhere. */
const isDistinctive = (id: string) => id.length >= 6 && id.length <= 200 && !/^[a-z]+$/.test(id);

/** A title that shortens a question may end in half a secret, which only the whole gives away. */
function redactTitle(title: string, questions: string[], redactor: Redactor): string {
  const stem = title.slice(0, -1);
  const whole = title.endsWith('…') && questions.find((question) => question.startsWith(stem));
  return whole ? `${redactor.text(whole).slice(0, stem.length)}…` : redactor.text(title);
}

const redactSession = (session: StoredSession, questions: string[], redactor: Redactor) => ({
  ...session,
  title: redactTitle(session.title, questions, redactor),
  ticket: redactor.text(session.ticket),
  notes: redactor.text(session.notes),
  tags: session.tags.map((tag) => redactor.text(tag)),
  turns: session.turns.map((turn) => ({
    ...turn,
    deploymentName: redactor.text(turn.deploymentName),
    recording: redactRecording(turn.recording, redactor),
    attachments: redactValue(withWordedHealth(turn.attachments), redactor),
  })),
});

const removedBy = ({ found }: Redactor): Removed[] =>
  (Object.keys(secretNames) as SecretKind[]).flatMap((kind) => {
    const secrets = [...(found.get(kind) ?? [])];
    const shown = kind === 'token' || kind === 'signed-url' ? [] : secrets.slice(0, mostExamples);
    const examples = shown.map((secret) => secret.slice(0, longestExample));
    return secrets.length > 0 ? { kind, count: secrets.length, examples } : [];
  });

/** Copies of the sessions that are fit to leave this computer, and what was taken out of them. */
export function redactSessions(originals: readonly StoredSession[], redaction: Redaction) {
  const turns = originals.flatMap(({ turns }) =>
    turns.map((turn) => decodeRecording(turn.recording)),
  );
  const keptIds = turns.flatMap(idsOf);
  const questions = turns.flatMap(
    ({ question }) => question?.text.trim().replace(/\s+/g, ' ') ?? [],
  );

  function pass(userIds: string[]) {
    const redactor = new Redactor({ ...redaction, keptIds, userIds });
    const sessions: StoredSession[] = originals.map((session) => ({
      ...redactSession(session, questions, redactor),
      redacted: redaction.redact || session.redacted,
    }));
    return { sessions, redactor };
  }

  // An id that a trace labels as a user's may stand bare in a note or an answer.
  const first = pass([]);
  const userIds = [...first.redactor.userIds]
    .flatMap((id) => [id, ...id.split('#').slice(1)])
    .filter(isDistinctive);
  const { sessions, redactor } = userIds.length > 0 ? pass(userIds.slice(0, mostUserIds)) : first;
  return { sessions, removed: removedBy(redactor) };
}
