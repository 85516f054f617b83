import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import './tabs.css';

interface TabsProps<Name extends string> {
  label: string;
  /** What each tab says. */
  titles: Record<NoInfer<Name>, string>;
  /** Each tab's panel. Only the selected one is mounted. */
  panels: Partial<Record<Name, ReactNode>>;
  selected: Name;
  onSelect: (name: Name) => void;
  /** For panels that bring their own padding. */
  flush?: boolean;
}

export function Tabs<Name extends string>({
  label,
  titles,
  panels,
  selected,
  onSelect,
  flush,
}: TabsProps<Name>) {
  const names = Object.keys(panels) as Name[];
  // Radix makes ids of the values, and an id cannot hold a space.
  return (
    <Radix.Root
      className="tabs"
      data-flush={flush}
      value={encodeURIComponent(selected)}
      onValueChange={(value) => onSelect(decodeURIComponent(value) as Name)}
    >
      <Radix.List className="tab-list" aria-label={label}>
        {names.map((name) => (
          <Radix.Trigger key={name} value={encodeURIComponent(name)} className="tab">
            {titles[name]}
          </Radix.Trigger>
        ))}
      </Radix.List>
      {names.map((name) => (
        <Radix.Content key={name} value={encodeURIComponent(name)} className="tab-panel">
          {panels[name]}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}
