import { useMemo, useState } from 'react';
import type { Frame } from '#contract/frame';
import type { SavedTurn } from '#contract/session';
import { seconds } from '#contract/format';
import { counted } from '#contract/wording';
import { CopyButton } from '../ui/copy-button';
import { EmptyState } from '../ui/empty-state';
import { LongText } from '../ui/long-text';
import { Select } from '../ui/select';
import { FrameList } from './frame-list';
import { pickFrames, usePickedFrames } from '../turns/inspection-store';

const kindFilters = [
  ['all', 'All frames'],
  ['text', 'Text'],
  ['other', 'Not text'],
  ['flagged', 'With a finding'],
] as const;

const views = [
  ['decoded', 'Decoded'],
  ['raw', 'Raw'],
] as const;

export function FramesTab({ turn }: { turn: SavedTurn }) {
  const { frames, findings } = turn;
  const [search, setSearch] = useState('');
  const [kind, setKind] = useState<(typeof kindFilters)[number][0]>('all');
  const [view, setView] = useState<(typeof views)[number][0]>('decoded');
  const picked = usePickedFrames(turn.id);
  const flagged = useMemo(() => new Set(findings.flatMap(({ frames }) => frames)), [findings]);

  const shown = useMemo(() => {
    const wanted = search.toLowerCase();
    const fits = (frame: Frame, index: number) =>
      (kind === 'all' ||
        (kind === 'flagged'
          ? flagged.has(index)
          : (frame.kind === 'text') === (kind === 'text'))) &&
      (!wanted || `${frame.raw}\n${frame.text}`.toLowerCase().includes(wanted));
    const indexes: number[] = [];
    frames.forEach((frame, index) => fits(frame, index) && indexes.push(index));
    return indexes;
  }, [frames, flagged, kind, search]);

  const pickedIndex = picked[0] ?? -1;
  const pickedFrame = frames[pickedIndex];
  return (
    <div className="stack frames-tab">
      <div className="row">
        <input
          className="grow"
          type="search"
          aria-label="Filter frames"
          placeholder="Filter"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Select
          variant="pill"
          aria-label="Kind of frame"
          options={kindFilters}
          value={kind}
          onChange={setKind}
        />
        <Select
          variant="pill"
          aria-label="Show frames"
          options={views}
          value={view}
          onChange={setView}
        />
      </div>
      <p className="muted">
        {shown.length < frames.length && `${shown.length} of `}
        {counted(frames.length, 'frame')}
        {turn.keepAlives > 0 && ` and ${counted(turn.keepAlives, 'keep-alive')}`}
        {frames.length > 0 && '. Pick one, or click a word in the answer.'}
      </p>
      {frames.length === 0 && turn.keepAlives > 0 && (
        <EmptyState title="Only keep-alives came">
          A keep-alive is a comment line, such as <code>:&nbsp;keepalive</code>, that holds the
          connection open. The backend sends one every 15 s once ChatQnA has begun to reply. It
          carries no text.
        </EmptyState>
      )}
      {shown.length > 0 && (
        <FrameList
          frames={frames}
          shown={shown}
          picked={picked}
          flagged={flagged}
          decoded={view === 'decoded'}
          onPick={(index) => pickFrames(turn.id, [index])}
        />
      )}
      {pickedFrame && (
        <section className="frame-detail" aria-label="Picked frame" tabIndex={0}>
          <div className="row">
            <h2 className="grow">
              Frame {pickedIndex + 1} · {pickedFrame.kind}
              {pickedFrame.atMs !== null && ` · ${seconds(pickedFrame.atMs)}`}
            </h2>
            <CopyButton variant="quiet" aria-label="Copy the raw frame" copy={pickedFrame.raw} />
          </div>
          <LongText text={pickedFrame.raw} />
          {pickedFrame.text && <LongText text={`Reads as ${JSON.stringify(pickedFrame.text)}`} />}
        </section>
      )}
    </div>
  );
}
