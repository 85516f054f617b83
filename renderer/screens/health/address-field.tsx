import { Field } from '../../ui/field';
import { t } from '../../ui/labels';

/** People paste `localhost:6000`, and the probe's own URL. */
export function serviceAddress(typed: string, probePath = ''): string | undefined {
  const text = typed.trim().replace(/\/+$/, '');
  if (text === '') return undefined;
  const address = text.includes('://') ? text : `http://${text}`;
  return probePath && address.endsWith(probePath) ? address.slice(0, -probePath.length) : address;
}

interface AddressFieldProps {
  value: string;
  onChange: (value: string) => void;
  port?: number;
  probePath: string;
}

export const AddressField = ({ value, onChange, port, probePath }: AddressFieldProps) => (
  <Field
    label={t('Address')}
    hint={t(
      'Where this computer reaches it, such as through a tunnel. The console asks for {probePath} there, and sends no token.',
      { probePath },
    )}
  >
    <input
      value={value}
      placeholder={`http://localhost:${port && port > 1024 ? port : 8080}`}
      spellCheck={false}
      onChange={({ target }) => onChange(target.value)}
    />
  </Field>
);
