import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { limits } from '#contract/limits';
import { definePhrases } from '#contract/phrase';
import { refuse, wordProblem } from '#contract/problem';
import type { Read, Recording } from '#contract/recording';
import type { StoredSession } from '../store/records';
import { bundleFormat, bundleKind } from './bundle-format';
import type { Bundle, BundledRecording, BundledSession } from './bundle-format';

const says = definePhrases('bundleWriting', {
  running: 'An answer is still arriving.',
  wait: 'Wait for it to end, or stop it.',
  tooLarge: 'The bundle would be larger than 256 MiB, which no console opens.',
  shorter: 'Escalate a shorter session.',
});

/** Our own ids stay here: the backend knows a conversation by its session's. */
const aliasOf = (id: string) => createHash('sha256').update(id).digest('hex').slice(0, 16);

const aliasesOf = ({ id, rerunOf }: { id: string; rerunOf: string | null }) => ({
  id: aliasOf(id),
  rerunOf: rerunOf && aliasOf(rerunOf),
});

function bundledRead({ atMs, bytes }: Read) {
  const buffer = Buffer.from(bytes);
  return isUtf8(buffer)
    ? { atMs, text: buffer.toString() }
    : { atMs, base64: buffer.toString('base64') };
}

function bundledRecording({ reads, ending, ...head }: Recording): BundledRecording {
  if (!ending) refuse('turn-running', says.running, says.wait);
  const wordedEnding = { ...ending, problem: ending.problem && wordProblem(ending.problem) };
  return { ...head, reads: reads.map(bundledRead), ending: wordedEnding };
}

function bundledSession(session: StoredSession): BundledSession {
  const { createdAt, title, ticket, notes, tags } = session;
  const turns = session.turns.map((turn) => ({
    ...aliasesOf(turn),
    deployment: turn.deploymentName,
    recording: bundledRecording(turn.recording),
    attachments: turn.attachments,
  }));
  return { ...aliasesOf(session), createdAt, title, ticket, notes, tags, turns };
}

/** The text of a bundle. It says that it is redacted only if all of its sessions are. */
export function writeBundle(sessions: readonly StoredSession[]): string {
  const bundle: Bundle = {
    kind: bundleKind,
    format: bundleFormat,
    redacted: sessions.every(({ redacted }) => redacted),
    sessions: sessions.map(bundledSession),
  };
  const text = `${JSON.stringify(bundle, null, 1)}\n`;
  if (Buffer.byteLength(text) > limits.importBytes) {
    refuse('bundle-too-large', says.tooLarge, says.shorter);
  }
  return text;
}
