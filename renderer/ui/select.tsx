import type { ComponentProps } from 'react';
import './controls.css';

interface SelectProps<Value extends string> extends Omit<
  ComponentProps<'select'>,
  'value' | 'onChange'
> {
  value: Value;
  /** Pairs of value and label. */
  options: readonly (readonly [Value, string])[];
  onChange: (value: Value) => void;
  variant?: 'pill';
}

export const Select = <Value extends string>({
  options,
  onChange,
  variant,
  ...props
}: SelectProps<Value>) => (
  <select
    {...props}
    data-variant={variant}
    onChange={({ target }) => onChange(target.value as Value)}
  >
    {options.map(([value, label]) => (
      <option key={value} value={value}>
        {label}
      </option>
    ))}
  </select>
);
