import { useState } from 'react';
import { wholeNumber } from '#contract/format';
import type { ErasurePreview } from '#contract/protection';
import { word } from '#contract/word';
import { call } from '../../bridge';
import { Banner, ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { Field } from '../../ui/field';
import { t } from '../../ui/labels';
import { notify } from '../../ui/notices-store';
import { useAction } from '../../ui/use-action';

/** Enter only ever looks, so that nothing is erased before it was seen. */
export function EraseDialog({ onClose }: { onClose: () => void }) {
  const [userId, setUserId] = useState('');
  const [seen, setSeen] = useState<{ userId: string; preview: ErasurePreview }>();
  const preview = seen?.userId === userId ? seen.preview : undefined;
  const looking = useAction(
    async () => ({ userId, preview: await call('protection.previewErasure', userId) }),
    setSeen,
  );
  const erasing = useAction(
    () => call('protection.erase', userId),
    () => {
      notify(t('The citizen’s data is erased.'));
      onClose();
    },
  );
  const problem = looking.problem ?? erasing.problem;

  return (
    <Dialog
      title={t('Erase a citizen’s data')}
      onClose={onClose}
      onSubmit={() => looking.run()}
      actions={
        <>
          <Button onClick={onClose}>{t('Cancel')}</Button>
          <Button type="submit" disabled={!userId.trim()} aria-busy={looking.busy}>
            {t('Show what is stored')}
          </Button>
          <Button
            variant="danger"
            disabled={!preview?.found.length}
            aria-busy={erasing.busy}
            onClick={() => erasing.run()}
          >
            {t('Erase for good')}
          </Button>
        </>
      }
    >
      <Field label={t('User id')} hint={t('The whole id, or the short one that Queries shows.')}>
        <input value={userId} onChange={({ target }) => setUserId(target.value)} />
      </Field>
      {preview && <Preview {...preview} />}
      {problem && <ProblemBanner problem={problem} />}
    </Dialog>
  );
}

function Preview({ found, unreached }: ErasurePreview) {
  const counts = found.map(({ label, count }) => [word(label), wholeNumber(count)] as const);
  return (
    <div className="stack" role="status">
      {found.length === 0 ? (
        <p>{t('Nothing is stored under this user id.')}</p>
      ) : (
        <Banner tone="warning">
          <p>{t('All this will be erased, even where it is pinned. It cannot be undone.')}</p>
          <Facts of={Object.fromEntries(counts)} />
        </Banner>
      )}
      <h3>{t('Out of reach')}</h3>
      <ul className="muted settings-points">
        {unreached.map(word).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </div>
  );
}
