import { Field } from '../ui/field';

interface SecretFieldProps {
  label: string;
  value: string;
  autoFocus?: boolean;
  onChange: (value: string) => void;
  /** Takes the place of the form around the field, which Enter would submit. */
  onEnter: () => void;
}

export const SecretField = ({ label, onChange, onEnter, ...input }: SecretFieldProps) => (
  <Field label={label}>
    <input
      type="password"
      autoComplete="off"
      {...input}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(press) => {
        if (press.key !== 'Enter') return;
        press.preventDefault();
        onEnter();
      }}
    />
  </Field>
);
