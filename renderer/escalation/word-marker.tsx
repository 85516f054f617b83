import { X } from 'lucide-react';
import { mask } from '#contract/escalation';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { t } from '../ui/labels';

const separators = new RegExp(`[,;،，、\\n${mask}]`);

export const wordsIn = (text: string) =>
  text
    .split(separators)
    .map((word) => word.trim())
    .filter(Boolean);

interface WordMarkerProps {
  words: string[];
  draft: string;
  onDraft: (draft: string) => void;
  onUnmark: (word: string) => void;
}

export const WordMarker = ({ words, draft, onDraft, onUnmark }: WordMarkerProps) => (
  <div className="stack">
    <div className="escalate-mark">
      <Field
        label={t('Words to remove')}
        hint={t('Type them with commas between, or select them in the preview.')}
      >
        <input dir="auto" value={draft} onChange={({ target }) => onDraft(target.value)} />
      </Field>
      <Button type="submit">{t('Mark')}</Button>
    </div>
    {words.length > 0 && (
      <ul className="escalate-words" aria-label={t('Marked words')}>
        {words.map((word) => (
          <li key={word}>
            <Button
              variant="pill"
              aria-label={t('Unmark {word}', { word })}
              onClick={() => onUnmark(word)}
            >
              <bdi className="truncate">{word}</bdi>
              <X aria-hidden />
            </Button>
          </li>
        ))}
      </ul>
    )}
  </div>
);
