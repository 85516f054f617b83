import type { SideName } from '../../replay/replay-store';

export const SideBadge = ({ name }: { name: SideName }) => (
  <span className="side-badge" data-side={name}>
    {name}
  </span>
);
