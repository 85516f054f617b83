import { flow, zipWith } from 'es-toolkit';
import { withExportedCase } from '#contract/case-history';
import type { Redaction } from '#contract/escalation';
import { withWordedHealth } from '#contract/health';
import { withExportedCause } from '#contract/saved-cause';
import {
  maskedFindingsAttachment,
  notesOfMasked,
  withMaskedFindings,
} from '../analysis/masked-findings';
import { readTurn } from '../analysis/read-turn';
import { redactValue } from '../analysis/redaction/redact-json';
import { redactRecording } from '../analysis/redaction/redact-recording';
import { Redactor, type RedactorOptions } from '../analysis/redaction/redactor';
import { withExportedLogs } from '../logs/exported-logs';
import { decodeRecording } from '../protocol/decode-recording';
import type { StoredSession } from '../sessions/store/records';
import type { StoredTurn } from '../sessions/store/turn-rows';
import { withExportedSupport, withheldPassages } from './withheld-passages';

const mostKnown = 500;

/** Keeps no frames, which are most of a long reply's memory. */
function glanceAt({ recording, attachments }: StoredTurn) {
  const turn = decodeRecording(recording);
  const { traceId, queryId, envelope, question } = turn;
  const ids = [traceId, queryId, envelope?.sources.map(({ id }) => id)].flat();
  return {
    ids: ids.flatMap((id) => id ?? []),
    withheld: withheldPassages(turn, attachments),
    question: question?.text.trim().replace(/\s+/g, ' '),
  };
}

/** A ticket's number is the engineer's reference, as it would be in a sentence. */
function redactTicket(ticket: string, redactor: Redactor): string {
  const introduction = 'ticket ';
  return redactor.text(introduction + ticket).slice(introduction.length);
}

/** `anonymous` or `1042` under a user's key says too little to be hunted down elsewhere. */
const isDistinctive = (id: string) => id.length >= 6 && id.length <= 200 && !/^[a-z]+$/.test(id);

/** A title that shortens a question may end in half a secret, which only the whole gives away. */
function redactTitle(title: string, questions: string[], redactor: Redactor): string {
  const stem = title.slice(0, -1);
  const whole = title.endsWith('…') && questions.find((question) => question.startsWith(stem));
  return whole ? `${redactor.text(whole).slice(0, stem.length)}…` : redactor.text(title);
}

const exportable = flow(
  withWordedHealth,
  withExportedCause,
  withExportedCase,
  withExportedSupport,
  withExportedLogs,
);

const redactSession = (session: StoredSession, questions: string[], redactor: Redactor) => ({
  ...session,
  title: redactTitle(session.title, questions, redactor),
  ticket: redactTicket(session.ticket, redactor),
  notes: redactor.text(session.notes),
  tags: session.tags.map((tag) => redactor.text(tag)),
  turns: session.turns.map((turn) => ({
    ...turn,
    deploymentName: redactor.text(turn.deploymentName),
    recording: redactRecording(turn.recording, redactor),
    attachments: redactValue(exportable(turn.attachments), redactor),
  })),
});

/** A finding that lies wholly in masked text, such as an altered phone number, is still reported. */
function notingMasked(copy: StoredTurn, { recording, attachments }: StoredTurn): StoredTurn {
  const { findings } = withMaskedFindings(readTurn(recording), attachments);
  const notes =
    findings.length > 0 ? notesOfMasked(findings, readTurn(copy.recording).findings) : [];
  if (notes.length === 0) return copy;
  return { ...copy, attachments: { ...copy.attachments, [maskedFindingsAttachment]: notes } };
}

/** Copies of the sessions that are fit to leave this computer, and the secrets found in them. */
export function redactSessions(originals: readonly StoredSession[], redaction: Redaction) {
  const turns = originals.flatMap(({ turns }) => turns.map(glanceAt));
  const keptIds = turns.flatMap(({ ids }) => ids);
  const withheld = turns.flatMap((turn) => turn.withheld);
  const questions = turns.flatMap(({ question }) => question ?? []);

  function pass(known: RedactorOptions['known']) {
    const redactor = new Redactor({ ...redaction, keptIds, known, withheld });
    const sessions: StoredSession[] = originals.map((session) => ({
      ...redactSession(session, questions, redactor),
      redacted: redaction.redact || session.redacted,
    }));
    return { sessions, redactor };
  }

  // What is labelled in one place, as a user's id or a birth date, may stand bare in another.
  const first = pass({});
  const { found, userIds } = first.redactor;
  const known = {
    'user-id': [...userIds]
      .flatMap((id) => [id, ...id.split('#').slice(1)])
      .filter(isDistinctive)
      .slice(0, mostKnown),
    number: [...(found.get('number') ?? [])].slice(0, mostKnown),
    'birth-date': [...(found.get('birth-date') ?? [])].slice(0, mostKnown),
  };
  const { sessions, redactor } = Object.values(known).flat().length > 0 ? pass(known) : first;
  const noted = zipWith(sessions, originals, (copy, original) => ({
    ...copy,
    turns: zipWith(copy.turns, original.turns, notingMasked),
  }));
  return { sessions: noted, found: redactor.found };
}
