import type { KeyboardEvent } from 'react';

/** In a list of queries, the arrows move between rows, and R re-runs. */
export const rowKeys = (rerun: () => void) => (press: KeyboardEvent<HTMLElement>) => {
  if (press.ctrlKey || press.metaKey || press.altKey) return;
  const row = press.currentTarget.closest('tr, [role=row]');
  // Under an Arabic or Thai layout the letter differs, and the key's position decides.
  const isR = /^[a-z]$/i.test(press.key) ? /r/i.test(press.key) : press.code === 'KeyR';
  if (isR && !press.repeat) rerun();
  else if (press.key === 'ArrowDown') row?.nextElementSibling?.querySelector('button')?.focus();
  else if (press.key === 'ArrowUp') row?.previousElementSibling?.querySelector('button')?.focus();
  else return;
  press.preventDefault();
};
