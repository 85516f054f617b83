import type { Span } from '#contract/finding';
import { memo } from 'react';
import type { Part } from './answer-parser';
import { drawNodes } from './draw-nodes';
import { highlightsIn, sameHighlights, type Highlight } from './highlights';
import { sameItems } from './same-items';

const GROUP_CHARS = 1_000;
/** A guess at a group's height, used until it has been on screen. */
const CHARS_PER_LINE = 50;

interface Group extends Span {
  parts: Part[];
}

function toGroups(parts: Part[]): Group[] {
  const groups: Group[] = [];
  for (const part of parts) {
    const group = groups.at(-1);
    if (group && group.end - group.start < GROUP_CHARS) {
      group.parts.push(part);
      group.end = part.end;
    } else {
      groups.push({ start: part.start, end: part.end, parts: [part] });
    }
  }
  return groups;
}

const PartView = memo(
  function PartView({ part, highlights }: { part: Part; highlights: Highlight[] }) {
    return drawNodes(part.nodes, highlights);
  },
  (a, b) => a.part === b.part && sameHighlights(a.highlights, b.highlights),
);

const GroupView = memo(
  function GroupView(props: Group & { highlights: Highlight[]; isLast: boolean }) {
    const { start, end, parts, highlights, isLast } = props;
    const lines = Math.ceil((end - start) / CHARS_PER_LINE);
    const style = isLast ? undefined : { containIntrinsicBlockSize: `auto ${lines}lh` };
    return (
      <div className={isLast ? 'markdown-group' : 'markdown-group markdown-finished'} style={style}>
        {parts.map((part) => (
          <PartView key={part.start} part={part} highlights={highlightsIn(highlights, part)} />
        ))}
      </div>
    );
  },
  (a, b) =>
    a.isLast === b.isLast &&
    sameItems(a.parts, b.parts) &&
    sameHighlights(a.highlights, b.highlights),
);

/** Groups parts so that React passes over finished ones, and the browser over those off screen. */
export function PartGroups({ parts, highlights }: { parts: Part[]; highlights: Highlight[] }) {
  return toGroups(parts).map((group, index, groups) => (
    <GroupView
      key={group.start}
      {...group}
      highlights={highlightsIn(highlights, group)}
      isLast={index === groups.length - 1}
    />
  ));
}
