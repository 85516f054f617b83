import { useState } from 'react';
import { accessActions, accessEntriesShown, type AccessEntry } from '#contract/access-log';
import { dateAndTime, dateRange, wholeNumber } from '#contract/format';
import { citizenIdSchema } from '#contract/protection';
import { word } from '#contract/word';
import { call } from '../../bridge';
import { useCall } from '../../loading/use-call';
import { ProblemBanner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { t } from '../../ui/labels';
import { useAction } from '../../ui/use-action';

export function AccessLogDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState('');
  const filter = { userId: citizenIdSchema.safeParse(typed).data ?? null };
  const { value: entries, ...loaded } = useCall('protection.accessLog', filter);
  const [savedPath, setSavedPath] = useState<string | null>(null);
  const saving = useAction(() => call('protection.exportAccessLog', filter), setSavedPath);
  const problem = loaded.problem ?? saving.problem;
  return (
    <Dialog
      wide
      title={t('Access log')}
      onClose={onClose}
      actions={
        <>
          <span role="status" className="muted grow truncate">
            {savedPath && t('Saved {path}', { path: savedPath })}
          </span>
          <Button disabled={!entries?.length} aria-busy={saving.busy} onClick={() => saving.run()}>
            {t('Export as CSV…')}
          </Button>
        </>
      }
    >
      <Field label={t('Only about this user id')}>
        <input value={typed} onChange={({ target }) => setTyped(target.value)} />
      </Field>
      {problem && <ProblemBanner problem={problem} />}
      {entries?.length === 0 && <p className="muted">{t('There is no such entry.')}</p>}
      {entries && entries.length > 0 && <Entries entries={entries} />}
      {entries?.length === accessEntriesShown && (
        <p className="muted">{t('These are the latest entries. The export holds them all.')}</p>
      )}
    </Dialog>
  );
}

const sweptPeriods: AccessEntry['action'][] = ['sweep', 'export-sweep'];

/** A sweep is logged as an ISO interval, whose end is the first instant after it. */
function spellPeriod(interval: string): string {
  const [since = NaN, until = NaN] = interval.split('/').map(Date.parse);
  return since < until ? dateRange(since, until - 1) : interval;
}

const Entries = ({ entries }: { entries: AccessEntry[] }) => (
  <div className="access-log" role="region" aria-label={t('Entries')} tabIndex={0}>
    <table className="table">
      <thead>
        <tr>
          {[t('When'), t('Who'), t('What'), t('Deployment'), t('How many'), t('Which')].map(
            (name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ at, account, signedInAs, action, deployment, count, ids }, index) => (
          <tr key={index}>
            <td>{dateAndTime(at)}</td>
            <td>{[account, signedInAs].filter(Boolean).join(' · ')}</td>
            <td>{word(accessActions[action])}</td>
            <td>{deployment}</td>
            <td>{wholeNumber(count)}</td>
            <td className="muted truncate access-log-ids" title={ids.join(' ')}>
              {ids.map((id) => (sweptPeriods.includes(action) ? spellPeriod(id) : id)).join(' ')}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);
