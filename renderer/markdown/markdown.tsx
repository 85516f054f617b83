import { useEffect, useLayoutEffect, useMemo, useRef, type MouseEvent } from 'react';
import { AnswerParser } from './answer-parser';
import { AnswerView } from './answer-view';
import { clickedOffset } from './clicked-offset';
import { toHighlights, type Mark } from './highlights';
import './markdown.css';

export type { Mark };

interface MarkdownProps {
  text: string;
  /** While true, half-written emphasis and code at the end are drawn as if they were closed. */
  streaming: boolean;
  /** Shows every character and line break as it came, with no formatting. */
  asSent?: boolean;
  /** Offsets into `text`, in any order. They may overlap. */
  marks?: readonly Mark[];
  onPickOffset?: (offset: number) => void;
}

/** Draws an untrusted answer as the citizen's page does, but with no raw HTML, no images, and no links but http(s). */
export function Markdown({ text, streaming, asSent, marks, onPickOffset }: MarkdownProps) {
  const root = useRef<HTMLDivElement>(null);
  const parser = useMemo(() => new AnswerParser(asSent), [asSent]);
  const parts = useMemo(() => parser.parse(text, streaming), [parser, text, streaming]);
  const highlights = useMemo(() => toHighlights(marks ?? [], text), [marks, text]);

  const view = useRef<AnswerView>(null);
  useLayoutEffect(() => {
    if (root.current) (view.current ??= new AnswerView(root.current)).draw(parts, highlights);
  }, [parts, highlights]);

  const pickedAt = marks?.find(
    ({ kind, start }) => kind === 'picked' && start < text.length,
  )?.start;
  useEffect(() => {
    if (pickedAt === undefined) return;
    root.current?.querySelector('[data-kind="picked"]')?.scrollIntoView({ block: 'nearest' });
  }, [pickedAt]);

  const pick = (event: MouseEvent) => {
    const offset = clickedOffset(event);
    if (offset !== null) onPickOffset?.(offset);
  };

  return (
    <div
      ref={root}
      className="markdown"
      data-as-sent={asSent || undefined}
      onClick={onPickOffset && pick}
    />
  );
}
