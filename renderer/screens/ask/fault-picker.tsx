import { demoFaults, type DemoFault, type DemoId } from '#contract/demo';
import type { Route } from '#contract/question';
import { word } from '#contract/word';
import { useDraft } from '../../ask/ask-store';
import { call } from '../../bridge';
import { attempt } from '../../ui/notices-store';
import { Select } from '../../ui/select';
import { useCall } from '../../loading/use-call';
import { t } from '../../ui/labels';
import { whyIdle } from './idle-fault';

const options = Object.entries(demoFaults).map(
  ([fault, name]) => [fault as DemoFault, word(name)] as const,
);

export function FaultPicker({ id, route }: { id: DemoId; route: Route }) {
  const { value, reload } = useCall('demo.controls', id);
  const fault = value?.fault ?? 'none';
  const note = useDraft((draft) => whyIdle(fault, draft, route));
  return (
    <>
      <Select
        variant="pill"
        aria-label={t('Demo fault')}
        title={t('Have the demo get something wrong')}
        data-active={fault !== 'none'}
        options={options}
        value={fault}
        onChange={(fault) => attempt(call('demo.setFault', { id, fault }).then(reload))}
      />
      {note && (
        <span className="muted composer-note" role="status">
          {note}
        </span>
      )}
    </>
  );
}
