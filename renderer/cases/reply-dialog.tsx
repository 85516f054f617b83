import { useState } from 'react';
import type { Case } from '#contract/case';
import { languageName } from '#contract/languages';
import { word } from '#contract/word';
import { CopyButton } from '../ui/copy-button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { t } from '../ui/labels';

interface ReplyDialogProps {
  held: Case;
  language: string | null;
  onClose: () => void;
}

export function ReplyDialog({ held, language, onClose }: ReplyDialogProps) {
  const [text, setText] = useState(() => word(held.reply));
  const hint =
    language &&
    language.toLowerCase() !== document.documentElement.lang &&
    t('The citizen’s language was {language}.', { language: languageName(language) });
  return (
    <Dialog
      title={t('Reply to the citizen')}
      onClose={onClose}
      actions={
        <CopyButton variant="primary" copy={text}>
          {t('Copy reply')}
        </CopyButton>
      }
    >
      <Field label={t('Reply')} hint={hint || undefined}>
        <textarea
          dir="auto"
          rows={6}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
    </Dialog>
  );
}
