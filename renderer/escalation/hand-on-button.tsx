import { uniq } from 'es-toolkit';
import { Suspense, useState } from 'react';
import { sharingFix, type Case } from '#contract/case';
import { isUnresolved } from '#contract/case-history';
import { mostHandedOn, type HandOff } from '#contract/escalation';
import { Button } from '../ui/button';
import { Checkbox, Field } from '../ui/field';
import { t } from '../ui/labels';
import { Select } from '../ui/select';
import { EscalateDialog } from './escalate-dialog';

interface HandOnProps {
  held: Case;
  /** Every case, to find those that the same fix would settle. */
  cases: readonly Case[];
}

function HandOnDialog({ held, cases, onClose }: HandOnProps & { onClose: () => void }) {
  const [reader, setReader] = useState<HandOff['reader']>(
    held.owner === 'content' ? 'content' : 'platform',
  );
  const [together, setTogether] = useState(true);
  const unresolved = cases.filter(({ state }) => isUnresolved(state));
  const others = sharingFix(held, unresolved).slice(0, mostHandedOn - 1);
  const handed = together ? [held, ...others] : [held];
  return (
    <EscalateDialog
      sessionIds={uniq(handed.map(({ sessionId }) => sessionId))}
      handOff={{ reader, turnIds: handed.map(({ turnId }) => turnId) }}
      onClose={onClose}
    >
      <Field label={t('Written for')}>
        <Select
          options={[
            ['content', t('The content team: what to change')],
            ['platform', t('The platform team: all evidence')],
          ]}
          value={reader}
          onChange={setReader}
        />
      </Field>
      {others.length > 0 && (
        <Checkbox checked={together} onChange={setTogether}>
          {t(
            '{count, plural, one {With # other case} other {With # other cases}} of the same cause and document',
            { count: others.length },
          )}
        </Checkbox>
      )}
    </EscalateDialog>
  );
}

/** Escalates a case, in words for the team that acts on it. */
export function HandOnButton(props: HandOnProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        variant={props.held.state === 'open' ? 'primary' : undefined}
        onClick={() => setOpen(true)}
      >
        {t('Hand on')}
      </Button>
      <Suspense>{open && <HandOnDialog {...props} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
