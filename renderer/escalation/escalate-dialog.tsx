import { FileJson, FileText } from 'lucide-react';
import { useState } from 'react';
import { markedWordLimits } from '#contract/escalation';
import { call } from '../bridge';
import { useCall } from '../loading/use-call';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/field';
import { useAction } from '../ui/use-action';
import { PreviewTabs, RemovedList } from './preview-tabs';
import { useMarkedWords } from './use-marked-words';
import { WordMarker, wordsIn } from './word-marker';
import './escalation.css';

interface EscalateDialogProps {
  sessionIds: string[];
  onClose: () => void;
}

export function EscalateDialog({ sessionIds, onClose }: EscalateDialogProps) {
  const [redact, setRedact] = useState(true);
  const [draft, setDraft] = useState('');
  const marks = useMarkedWords(sessionIds);
  const { words = [] } = marks;
  const escalation = { sessionIds, redact, words };
  const traces = useCall('escalation.gatherTraces', sessionIds, { reloadOn: 'sessions.changed' });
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
  const status = saving.busy ? 'Saving…' : savedPath ? `Saved ${savedPath}` : undefined;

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

  async function copySummary() {
    await call('app.copy', (await call('escalation.preview', markDraft())).summary);
  }

  return (
    <Dialog
      wide
      title={new Set(sessionIds).size > 1 ? 'Escalate both sessions' : 'Escalate'}
      onClose={onClose}
      onSubmit={markDraft}
      actions={
        <>
          <span role="status" className="muted grow truncate" title={status}>
            {status ?? (traces.loading && 'Looking up traces…')}
          </span>
          <CopyButton disabled={!preview} copy={copySummary}>
            Copy summary
          </CopyButton>
          <Button disabled={!preview} onClick={() => saving.run('report')}>
            <FileText aria-hidden />
            Save report…
          </Button>
          <Button variant="primary" disabled={!preview} onClick={() => saving.run('bundle')}>
            <FileJson aria-hidden />
            Save bundle…
          </Button>
        </>
      }
    >
      {problem && <ProblemBanner problem={problem} />}
      <div className="escalate">
        <div className="stack">
          <Checkbox checked={redact} onChange={setRedact}>
            Redact personal data
          </Checkbox>
          <Banner tone="warning">
            {redact
              ? 'People’s names are not found automatically, nor are street addresses. Read the preview, and mark them.'
              : 'Personal data will leave as it is. Only tokens and signed links are still removed.'}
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
              Redaction changes the outcome, the findings or a source’s name. Check the ticket
              summary before you send it.
            </Banner>
          )}
          {preview && preview.stillReadable.length > 0 && (
            <Banner tone="warning" role="alert">
              The copy still shows <bdi>{preview.stillReadable.join(', ')}</bdi>. Mark it to remove
              it.
            </Banner>
          )}
          {preview && <RemovedList removed={preview.removed} />}
        </div>
        <div className="escalate-preview" aria-busy={loading} onPointerUp={draftSelection}>
          {preview && <PreviewTabs preview={preview} />}
          {!preview && loading && <p className="muted">Preparing the preview…</p>}
        </div>
      </div>
    </Dialog>
  );
}
