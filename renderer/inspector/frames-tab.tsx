import { useMemo, useState } from 'react';
import type { Frame } from '#contract/frame';
import type { SavedTurn } from '#contract/session';
import { seconds } from '#contract/format';
import { CopyButton } from '../ui/copy-button';
import { EmptyState } from '../ui/empty-state';
import { LongText } from '../ui/long-text';
import { Select } from '../ui/select';
import { FrameList } from './frame-list';
import { pickFrames, usePickedFrames } from '../turns/inspection-store';
import { rich, t } from '../ui/labels';

const kindFilters = [
  ['all', t('All frames')],
  ['text', t('Text')],
  ['other', t('Not text')],
  ['flagged', t('With a finding')],
] as const;

const views = [
  ['decoded', t('Decoded')],
  ['raw', t('Raw')],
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

  const count = frames.length;
  const frameCount =
    shown.length < count
      ? t('{shown} of {count, plural, one {# frame} other {# frames}}', {
          shown: shown.length,
          count,
        })
      : t('{count, plural, one {# frame} other {# frames}}', { count });
  const pickedIndex = picked[0] ?? -1;
  const pickedFrame = frames[pickedIndex];
  return (
    <div className="stack frames-tab">
      <div className="row">
        <input
          className="grow"
          type="search"
          aria-label={t('Filter frames')}
          placeholder={t('Filter')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Select
          variant="pill"
          aria-label={t('Kind of frame')}
          options={kindFilters}
          value={kind}
          onChange={setKind}
        />
        <Select
          variant="pill"
          aria-label={t('Show frames')}
          options={views}
          value={view}
          onChange={setView}
        />
      </div>
      <p className="muted">
        {turn.keepAlives > 0
          ? t('{frames} and {count, plural, one {# keep-alive} other {# keep-alives}}', {
              frames: frameCount,
              count: turn.keepAlives,
            })
          : frameCount}
        {frames.length > 0 && `. ${t('Pick one, or click a word in the answer.')}`}
      </p>
      {frames.length === 0 && turn.keepAlives > 0 && (
        <EmptyState title={t('Only keep-alives came')}>
          {rich(
            'A keep-alive is a comment line, such as {code}, that holds the connection open. The backend sends one every 15 s once ChatQnA has begun to reply. It carries no text.',
            { code: <code>:&nbsp;keepalive</code> },
          )}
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
        <section className="frame-detail" aria-label={t('Picked frame')} tabIndex={0}>
          <div className="row">
            <h2 className="grow">
              {t('Frame {number}', { number: pickedIndex + 1 })} · {pickedFrame.kind}
              {pickedFrame.atMs !== null && ` · ${seconds(pickedFrame.atMs)}`}
            </h2>
            <CopyButton
              variant="quiet"
              aria-label={t('Copy the raw frame')}
              copy={pickedFrame.raw}
            />
          </div>
          <LongText text={pickedFrame.raw} />
          {pickedFrame.text && (
            <LongText text={t('Reads as {text}', { text: JSON.stringify(pickedFrame.text) })} />
          )}
        </section>
      )}
    </div>
  );
}
