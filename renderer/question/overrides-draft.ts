import { readFields } from '#contract/plain-input';
import { overridesSchema, type Overrides } from '#contract/question';

export type OverrideName = keyof Overrides;

/** Overrides as they are typed. */
export type OverridesDraft = Partial<Record<OverrideName, string>>;

export const draftOf = (overrides: Overrides): OverridesDraft =>
  Object.fromEntries(Object.entries(overrides).map(([name, value]) => [name, String(value)]));

// "1,000" could be one or a thousand, and is left to fail as text.
const typedNumber = /^[+-]?(\d+|\d*\.\d+|0,\d+|\d+,\d{1,2})$/;

export function readOverrides(draft: OverridesDraft): {
  overrides: Overrides;
  errors: OverridesDraft;
} {
  const values = Object.entries(draft)
    .map(([name, typed]) => [name, typed.trim()] as const)
    .filter(([, typed]) => typed !== '')
    .map(([name, typed]) => [
      name,
      typedNumber.test(typed) ? Number(typed.replace(',', '.')) : typed,
    ]);
  const { data, errors } = readFields(overridesSchema, Object.fromEntries(values));
  return { overrides: data ?? {}, errors };
}
