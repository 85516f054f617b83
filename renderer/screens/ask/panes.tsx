import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { setPreferences, usePreferences } from '../../preferences/preferences-store';

export interface Pane {
  name: string;
  /** What the handle before it says. */
  handleLabel?: string;
  content: ReactNode;
  /** Pixels. The pane without one takes the rest. */
  width?: number;
  minWidth: number;
}

/** Panes side by side, whose widths are remembered under `id`. */
export function Panes({ id, panes }: { id: string; panes: Pane[] }) {
  const key = [id, ...panes.map(({ name }) => name)].join(':');
  return (
    <Group
      defaultLayout={usePreferences.getState().layouts[key]}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (!isUserInteraction) return;
        setPreferences({ layouts: { ...usePreferences.getState().layouts, [key]: layout } });
      }}
    >
      {panes.flatMap(({ name, handleLabel, content, width, minWidth }, index) => [
        index > 0 && (
          <Separator key={`before ${name}`} className="pane-separator" aria-label={handleLabel} />
        ),
        <Panel key={name} id={name} defaultSize={width} minSize={minWidth}>
          {content}
        </Panel>,
      ])}
    </Group>
  );
}
