import { Field } from '../ui/field';

interface SecretFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** Takes the place of the form around the field, which Enter would submit. */
  onEnter: () => void;
}

export const SecretField = ({ label, value, onChange, onEnter }: SecretFieldProps) => (
  <Field label={label}>
    <input
      type="password"
      autoComplete="off"
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(press) => {
        if (press.key !== 'Enter') return;
        press.preventDefault();
        onEnter();
      }}
    />
  </Field>
);
