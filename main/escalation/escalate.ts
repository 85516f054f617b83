import type { EscalationPreview, Redaction } from '#contract/escalation';
import { inLocale } from '#contract/locale';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { t } from '#contract/word';
import { requireSavable, saveFile } from '../runtime/save-file';
import { writeBundle } from '../sessions/bundle/write-bundle';
import type { StoredSession } from '../sessions/store/records';
import { diagnosed, type DiagnosedSession } from './diagnosed-sessions';
import { drawHtml } from './draw-html';
import { drawMarkdown } from './draw-markdown';
import { escalationBlocks } from './escalation-blocks';
import { diagnosisOf, textsOf } from './preview';
import { redactSessions } from './redact-sessions';
import { removalOf, type Removal } from './removed';

const says = definePhrases('escalate', {
  noSession: 'There is no session to escalate.',
  openOne: 'Open one first.',
});

type Output = 'report' | 'bundle';

function documentOf([a, b]: DiagnosedSession[]) {
  if (!a) refuse('nothing-to-escalate', says.noSession, says.openOne);
  return { title: t('Escalation: {title}', { title: a.title }), blocks: escalationBlocks(a, b) };
}

function finishedCopy(originals: StoredSession[], redaction: Redaction) {
  const { sessions, found } = redactSessions(originals, redaction);
  const texts = textsOf(sessions);
  const removal = removalOf(
    found,
    texts.map(({ text }) => text),
  );
  return { sessions, texts, removal };
}

function previewEscalation(originals: StoredSession[], redaction: Redaction): EscalationPreview {
  const { sessions, texts, removal } = finishedCopy(originals, redaction);
  const originalDiagnosis = diagnosisOf(diagnosed(originals));
  const read = diagnosed(sessions);
  return {
    ...removal,
    texts,
    changesDiagnosis: diagnosisOf(read) !== originalDiagnosis,
    summary: drawMarkdown(documentOf(read).blocks),
  };
}

export function outputText(output: Output, sessions: StoredSession[]): string {
  if (output === 'bundle') return writeBundle(sessions);
  const { title, blocks } = documentOf(diagnosed(sessions));
  return drawHtml(title, blocks);
}

function saveEscalation(
  originals: StoredSession[],
  redaction: Redaction,
  { output, path }: { output: Output; path: string },
): Removal {
  requireSavable(path);
  const { sessions, removal } = finishedCopy(originals, redaction);
  saveFile(path, outputText(output, sessions));
  return removal;
}

export const escalationApi = {
  previewEscalation,
  saveEscalation,
  previewIn: (locale: string, ...job: Parameters<typeof previewEscalation>) =>
    inLocale(locale, () => previewEscalation(...job)),
  saveIn: (locale: string, ...job: Parameters<typeof saveEscalation>) =>
    inLocale(locale, () => saveEscalation(...job)),
};
