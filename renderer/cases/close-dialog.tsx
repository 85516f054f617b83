import { useState } from 'react';
import { casesSuiteName } from '#contract/case';
import { longestReason } from '#contract/case-history';
import { call } from '../bridge';
import { Field } from '../ui/field';
import { FormDialog } from '../ui/form-dialog';
import { t } from '../ui/labels';

export function CloseDialog({ turnId, onClose }: { turnId: string; onClose: () => void }) {
  const [reason, setReason] = useState('');
  return (
    <FormDialog
      title={t('Close the case')}
      action={t('Close the case')}
      disabled={reason.trim() === ''}
      onSubmit={() => call('cases.close', { turnId, reason })}
      onClose={onClose}
    >
      <Field
        label={t('Reason')}
        hint={t('Its question leaves the suite “{suite}”. You can open the case again.', {
          suite: casesSuiteName,
        })}
      >
        <input
          dir="auto"
          maxLength={longestReason}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      </Field>
    </FormDialog>
  );
}
