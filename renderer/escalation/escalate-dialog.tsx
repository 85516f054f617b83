import { FileJson, FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { markedWordLimits, type HandOff } from '#contract/escalation';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { ExportLanguage, pageLanguage } from '../preferences/export-language';
import { started } from '../preferences/started';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/field';
import { rich, t } from '../ui/labels';
import { useAction } from '../ui/use-action';
import { PreviewTabs, RemovedList } from './preview-tabs';
import { useMarkedWords } from './use-marked-words';
import { WordMarker, wordsIn } from './word-marker';
import './escalation.css';

interface EscalateDialogProps {
  sessionIds: string[];
  handOff?: HandOff;
  onClose: () => void;
  /** Further choices, above those of redaction. */
  children?: ReactNode;
}

export function EscalateDialog({ sessionIds, handOff, onClose, children }: EscalateDialogProps) {
  const { requireRedaction } = started.policy;
  const [redact, setRedact] = useState(true);
  const [language, setLanguage] = useState(pageLanguage);
  const [draft, setDraft] = useState('');
  const marks = useMarkedWords(sessionIds);
  const { words = [] } = marks;
  const escalation = { sessionIds, handOff, redact, words, language };
  const isForContent = handOff?.reader === 'content';
  const traces = useCall('escalation.gatherTraces', isForContent ? null : sessionIds, {
    reloadOn: 'sessions.changed',
  });
  const loaded = useCall('escalation.preview', marks.words ? escalation : null, {
    reloadOn: 'sessions.changed',
    dependsOn: traces.value,
  });
  const { value: preview, loading } = loaded;
  const [savedPath, setSavedPath] = useState<string | null>(null);
  const saving = useAction(
    (output: 'report' | 'bundle') => call('escalation.save', { ...markDraft(), output }),
    setSavedPath,
  );
  const problem = loaded.problem ?? saving.problem ?? marks.problem;
  const status = saving.busy
    ? t('Saving…')
    : savedPath
      ? t('Saved {savedPath}', { savedPath })
      : undefined;

  /** Every output does this first, so that a name which was only typed is removed too. */
  function markDraft() {
    const all = [...new Set([...words, ...wordsIn(draft)])];
    if (all.length > words.length) marks.setWords(all);
    setDraft('');
    setSavedPath(null);
    return { ...escalation, words: all };
  }

  function draftSelection() {
    const selected = getSelection()?.toString().trim();
    if (redact && selected && selected.length <= markedWordLimits.characters) setDraft(selected);
  }

  const escalating = new Set(sessionIds).size > 1 ? t('Escalate both sessions') : t('Escalate');

  return (
    <Dialog
      wide
      title={handOff ? t('Hand on') : escalating}
      onClose={onClose}
      onSubmit={markDraft}
      actions={
        <>
          <span role="status" className="muted grow truncate" title={status}>
            {status ?? (traces.loading && t('Looking up traces…'))}
          </span>
          <ExportLanguage value={language} onChange={setLanguage} />
          <CopyButton
            variant={isForContent ? 'primary' : undefined}
            disabled={!preview}
            copy={() => call('escalation.copySummary', markDraft())}
          >
            {t('Copy summary')}
          </CopyButton>
          <Button disabled={!preview} onClick={() => saving.run('report')}>
            <FileText aria-hidden />
            {t('Save report…')}
          </Button>
          <Button
            variant={isForContent ? undefined : 'primary'}
            disabled={!preview}
            onClick={() => saving.run('bundle')}
          >
            <FileJson aria-hidden />
            {t('Save bundle…')}
          </Button>
        </>
      }
    >
      {problem && <ProblemBanner problem={problem} />}
      <div className="escalate">
        <div className="stack">
          {children}
          <Checkbox checked={redact} onChange={setRedact} disabled={requireRedaction}>
            {t('Redact personal data')}
          </Checkbox>
          <Banner tone="warning">
            {redact
              ? t(
                  'People’s names are not found automatically, nor are street addresses. Read the preview, and mark them.',
                )
              : t(
                  'Personal data will leave as it is. Only tokens and signed links are still removed.',
                )}
          </Banner>
          {redact && (
            <WordMarker
              words={words}
              draft={draft}
              onDraft={setDraft}
              onUnmark={(word) => marks.setWords(words.filter((each) => each !== word))}
            />
          )}
          {preview?.changesDiagnosis && (
            <Banner tone="warning" role="alert">
              {t(
                'Redaction changes the outcome, the findings, a source’s name or what the answer should say. Check the ticket summary before you send it.',
              )}
            </Banner>
          )}
          {preview && preview.stillReadable.length > 0 && (
            <Banner tone="warning" role="alert">
              {rich('The copy still shows {name}. Mark it to remove it.', {
                name: <bdi>{preview.stillReadable.join(', ')}</bdi>,
              })}
            </Banner>
          )}
          {preview && <RemovedList removed={preview.removed} />}
        </div>
        <div className="escalate-preview" aria-busy={loading} onPointerUp={draftSelection}>
          {preview && <PreviewTabs preview={preview} summaryFirst={handOff !== undefined} />}
          {!preview && loading && <p className="muted">{t('Preparing the preview…')}</p>}
        </div>
      </div>
    </Dialog>
  );
}
