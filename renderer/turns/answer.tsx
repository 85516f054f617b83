import { useMemo } from 'react';
import type { Finding } from '#contract/finding';
import { limits } from '#contract/limits';
import { framesOfSpans, spanOfFrame, type Screen } from '#contract/screen';
import type { SavedTurn } from '#contract/session';
import { canBeChecked } from '#contract/support';
import { useArrivedScreen } from './arrivals-store';
import { useAsSent } from './as-sent-switch';
import { pickFrames, usePickedFrames } from './inspection-store';
import { Markdown, type Mark } from '../markdown/markdown';
import { Banner } from '../ui/banner';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';
import { LongText } from '../ui/long-text';
import { SourceChips } from './source-chips';
import { SupportChips } from './support-chips';
import { showSupport } from './support-store';
import './turns.css';

const drawnCharacters = limits.shownAnswerCharacters;
const endingCharacters = 1000;

function markOf({ code, severity }: Finding): Mark['kind'] {
  if (code === 'markup-changes-text') return 'lost';
  return severity === 'warning' ? 'warning' : 'leak';
}

interface AnswerProps {
  turn: SavedTurn;
  /** The article's name; it starts with "Answer". */
  label: string;
  /** An earlier moment to show, in a replay. */
  screen?: Screen;
  /** Marks besides the findings' and the picked frames. They apply to the whole answer only. */
  marks?: readonly Mark[];
}

/** The text as the citizen got it, with its findings marked, and its sources once they have come. */
export function Answer({ turn, label, screen, marks }: AnswerProps) {
  const { id, frames, findings, support } = turn;
  const { text, envelope } = useArrivedScreen(turn) ??
    screen ?? { text: turn.answer, envelope: turn.envelope };
  const unfinished = !turn.outcome || (screen !== undefined && screen.frameCount < frames.length);
  const picked = usePickedFrames(id);
  const asSent = useAsSent();

  const checkedItems = support?.checked === 'english' ? undefined : support?.items;

  const allMarks = useMemo((): Mark[] => {
    const first = picked[0] === undefined ? null : spanOfFrame(frames, picked[0]);
    const last = spanOfFrame(frames, picked.at(-1) ?? -1) ?? first;
    return [
      ...findings.flatMap((finding) =>
        finding.spans.map((span) => ({ ...span, kind: markOf(finding) })),
      ),
      ...(checkedItems ?? []).flatMap(({ shown, status }) =>
        status === 'supported' ? { ...shown, kind: 'supported' as const } : [],
      ),
      ...(first && last ? [{ start: first.start, end: last.end, kind: 'picked' as const }] : []),
      ...(marks ?? []),
    ];
  }, [frames, findings, checkedItems, picked, marks]);

  // Offsets are into the final text, which before a translation is not the one on screen.
  const awaitsTranslation =
    screen && frames.findLastIndex(({ kind }) => kind === 'translation') >= screen.frameCount;

  function pick(offset: number) {
    const item = checkedItems?.find(
      ({ shown: { start, end }, status }) =>
        start <= offset && offset < end && (status === 'supported' || status === 'unsupported'),
    );
    if (item) showSupport(id, item.start);
    else pickFrames(id, framesOfSpans(frames, [{ start: offset, end: offset + 1 }]));
  }

  return (
    <article className="stack answer" aria-label={label} aria-busy={unfinished}>
      {text ? (
        <Markdown
          text={text.slice(0, drawnCharacters)}
          streaming={unfinished}
          asSent={asSent}
          marks={awaitsTranslation || allMarks.length === 0 ? undefined : allMarks}
          onPickOffset={awaitsTranslation ? undefined : pick}
        />
      ) : (
        <p className="muted">
          {!turn.outcome && <Loading>{t('Waiting for the first text…')}</Loading>}
          {turn.outcome && (unfinished ? t('No text yet.') : t('No text arrived.'))}
        </p>
      )}
      {text.length > drawnCharacters && <UndrawnRest text={text} />}
      {envelope && (
        <SourceChips envelope={envelope} deploymentId={turn.deploymentId} answer={text}>
          {!unfinished && canBeChecked(turn) && <SupportChips key={id} turn={turn} />}
        </SourceChips>
      )}
    </article>
  );
}

const UndrawnRest = ({ text }: { text: string }) => (
  <Banner tone="neutral">
    <p>
      {t(
        '{count, plural, one {# more character} other {# more characters}} came, too many to draw. The Frames tab has them all. They end:',
        { count: text.length - drawnCharacters },
      )}
    </p>
    <LongText text={text.slice(Math.max(drawnCharacters, text.length - endingCharacters))} />
  </Banner>
);
