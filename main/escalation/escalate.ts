import writeFileAtomic from 'write-file-atomic';
import type { EscalationPreview, Redaction, Removed } from '#contract/escalation';
import { problemOf, refuse } from '#contract/problem';
import { word } from '#contract/word';
import type { StoredSession } from '../sessions/store/records';
import { writeBundle } from '../sessions/bundle/write-bundle';
import { drawHtml } from './draw-html';
import { drawMarkdown } from './draw-markdown';
import { escalationBlocks } from './escalation-blocks';
import { diagnosisOf, passagesOf } from './preview';
import { diagnosed, type DiagnosedSession } from './diagnosed-sessions';
import { redactSessions } from './redact-sessions';

type Output = 'report' | 'bundle';

function documentOf([a, b]: DiagnosedSession[]) {
  if (!a) refuse('nothing-to-escalate', 'There is no session to escalate.', 'Open one first.');
  return { title: `Escalation: ${a.title}`, blocks: escalationBlocks(a, b) };
}

function previewEscalation(originals: StoredSession[], redaction: Redaction): EscalationPreview {
  const { sessions, removed } = redactSessions(originals, redaction);
  const read = diagnosed(sessions);
  return {
    removed,
    changesDiagnosis: diagnosisOf(read) !== diagnosisOf(diagnosed(originals)),
    passages: passagesOf(read),
    summary: drawMarkdown(documentOf(read).blocks),
  };
}

export function outputText(output: Output, sessions: StoredSession[]): string {
  if (output === 'bundle') return writeBundle(sessions);
  const { title, blocks } = documentOf(diagnosed(sessions));
  return drawHtml(title, blocks);
}

async function saveEscalation(
  originals: StoredSession[],
  redaction: Redaction,
  { output, path }: { output: Output; path: string },
): Promise<Removed[]> {
  const { sessions, removed } = redactSessions(originals, redaction);
  await writeFileAtomic(path, outputText(output, sessions), { mode: 0o600 }).catch(
    (error: unknown) =>
      refuse(
        'file-not-saved',
        `${path} could not be saved: ${word(problemOf(error).message).split(',')[0] ?? ''}.`,
        'Choose a folder that exists, has space and is yours to write in.',
      ),
  );
  return removed;
}

export const escalationApi = { previewEscalation, saveEscalation };
