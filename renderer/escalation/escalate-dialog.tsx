import { FileJson, FileText } from 'lucide-react';
import { useState } from 'react';
import { markedWordLimits } from '#contract/escalation';
import { problemOf, type Problem } from '#contract/problem';
import { call } from '../bridge';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Checkbox } from '../ui/field';
import { useCall } from '../loading/use-call';
import { setMarkedWords, useMarkedWords, wordsOf } from './marked-words-store';
import { PreviewTabs, RemovedList } from './preview-tabs';
import { WordMarker, wordsIn } from './word-marker';
import './escalation.css';

interface EscalateDialogProps {
  sessionIds: string[];
  onClose: () => void;
}

export function EscalateDialog({ sessionIds, onClose }: EscalateDialogProps) {
  const [redact, setRedact] = useState(true);
  const [draft, setDraft] = useState('');
  const [saving, setSaving] = useState<{ status?: string; problem?: Problem }>({});
  const words = wordsOf(useMarkedWords(), sessionIds);
  const escalation = { sessionIds, redact, words };
  const traces = useCall('escalation.gatherTraces', sessionIds, { reloadOn: 'sessions.changed' });
  const loaded = useCall('escalation.preview', escalation, {
    reloadOn: 'sessions.changed',
    dependsOn: traces.value,
  });
  const { value: preview, loading } = loaded;
  const problem = loaded.problem ?? saving.problem;

  /** Every output does this first, so that a name which was only typed is removed too. */
  function markDraft() {
    const all = [...new Set([...words, ...wordsIn(draft)])];
    setMarkedWords(sessionIds, all);
    setDraft('');
    setSaving({});
    return { ...escalation, words: all };
  }

  function draftSelection() {
    const selected = getSelection()?.toString().trim();
    if (redact && selected && selected.length <= markedWordLimits.characters) setDraft(selected);
  }

  async function copySummary() {
    await call('app.copy', (await call('escalation.preview', markDraft())).summary);
  }

  function save(output: 'report' | 'bundle') {
    const saved = call('escalation.save', { ...markDraft(), output });
    setSaving({ status: 'Saving…' });
    saved.then(
      (path) => setSaving(path ? { status: `Saved ${path}` } : {}),
      (error: unknown) => setSaving({ problem: problemOf(error) }),
    );
  }

  return (
    <Dialog
      wide
      title={new Set(sessionIds).size > 1 ? 'Escalate both sessions' : 'Escalate'}
      onClose={onClose}
      onSubmit={markDraft}
      actions={
        <>
          <span role="status" className="muted grow truncate" title={saving.status}>
            {saving.status ?? (traces.loading && 'Looking up traces…')}
          </span>
          <CopyButton disabled={!preview} copy={copySummary}>
            Copy summary
          </CopyButton>
          <Button disabled={!preview} onClick={() => save('report')}>
            <FileText aria-hidden />
            Save report…
          </Button>
          <Button variant="primary" disabled={!preview} onClick={() => save('bundle')}>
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
              onUnmark={(word) =>
                setMarkedWords(
                  sessionIds,
                  words.filter((each) => each !== word),
                )
              }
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
              The copy still shows <bdi>{preview.stillReadable.join(', ')}</bdi>. Mark it to remove it.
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
