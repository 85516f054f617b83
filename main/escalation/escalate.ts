import type { Escalation, EscalationPreview, Redaction } from '#contract/escalation';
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
import { handOffDocument } from './hand-off-blocks';
import { diagnosisOf, textsOf } from './preview';
import { redactSessions } from './redact-sessions';
import { removalOf, type Removal } from './removed';

const says = definePhrases('escalate', {
  noSession: 'There is no session to escalate.',
  openOne: 'Open one first.',
  noCase: 'The answer is no longer marked as wrong.',
  markAgain: 'Mark it again, or escalate the session.',
});

export type Output = 'report' | 'bundle';

type Choices = Omit<Escalation, 'sessionIds' | 'language'>;

function documentOf(sessions: DiagnosedSession[], handOff: Choices['handOff']) {
  if (handOff)
    return (
      handOffDocument(sessions, handOff) ?? refuse('case-missing', says.noCase, says.markAgain)
    );
  const [a, b] = sessions;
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

function previewEscalation(
  originals: StoredSession[],
  { handOff, ...redaction }: Choices,
): EscalationPreview {
  const { sessions, texts, removal } = finishedCopy(originals, redaction);
  const originalDiagnosis = diagnosisOf(diagnosed(originals));
  const read = diagnosed(sessions);
  return {
    ...removal,
    texts,
    changesDiagnosis: diagnosisOf(read) !== originalDiagnosis,
    summary: drawMarkdown(documentOf(read, handOff).blocks),
  };
}

export function outputText(
  output: Output,
  sessions: StoredSession[],
  handOff?: Choices['handOff'],
): string {
  if (output === 'bundle') return writeBundle(sessions);
  const { title, blocks } = documentOf(diagnosed(sessions), handOff);
  return drawHtml(title, blocks);
}

function saveEscalation(
  originals: StoredSession[],
  { handOff, ...redaction }: Choices,
  { output, path }: { output: Output; path: string },
): Removal {
  requireSavable(path);
  const { sessions, removal } = finishedCopy(originals, redaction);
  saveFile(path, outputText(output, sessions, handOff));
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
