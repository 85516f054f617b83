import { Square } from 'lucide-react';
import { useMemo } from 'react';
import type { Comparison, Delta } from '#contract/comparison';
import { signed } from '#contract/comparison-wording';
import type { Screen } from '#contract/screen';
import { word } from '#contract/word';
import { score, seconds } from '#contract/format';
import { call } from '../../bridge';
import type { Mark } from '../../markdown/markdown';
import { Answer } from '../../turns/answer';
import { Verdict } from '../../turns/verdict';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { attempt } from '../../ui/notices-store';
import { useFollowEnd } from '../../ui/use-follow-end';
import type { Lane } from './lanes';
import { PaneHeader } from './pane-header';
import { usePlayer } from './player-store';
import { useReplay } from '../../replay/replay-store';
import { t } from '../../ui/labels';
import { screenCursor } from './screen-cursor';
import { framesBy } from './timeline';
import type { Side } from './use-sides';

interface AnswerPaneProps {
  lane: Lane;
  sides: Side[];
  comparison: Comparison | null;
  inspected: boolean;
  onInspect: (inspected: boolean) => void;
}

/** What the citizen had in front of them at the clock's moment, and nothing that came later. */
export function AnswerPane({ lane, sides, comparison, inspected, onInspect }: AnswerPaneProps) {
  const { name, turn, track } = lane;
  const frameCount = usePlayer(({ position }) => framesBy(track, position ?? Infinity));
  const over = usePlayer(({ position }) => !!turn.outcome && (position ?? Infinity) >= track.end);
  const moved = usePlayer(({ position }) => position !== null);
  const screenAt = useMemo(() => screenCursor(turn.frames), [turn.frames]);
  // A live turn brings its own screen with each batch of frames.
  const screen = turn.outcome
    ? screenAt(frameCount)
    : { frameCount: turn.frames.length, text: turn.answer, envelope: turn.envelope };

  const wording = useReplay(({ showDifferences }) => showDifferences && comparison?.wording);
  const marks = useMemo((): Mark[] | undefined => {
    const kind = name === 'A' ? 'removed' : 'added';
    return wording ? wording[kind].map((span) => ({ ...span, kind })) : undefined;
  }, [wording, name]);

  return (
    <section
      className="card replay-pane"
      aria-label={t('Side {name}', { name })}
      data-session={turn.sessionId}
    >
      <PaneHeader name={name} sides={sides}>
        <Button aria-pressed={inspected} onClick={() => onInspect(!inspected)}>
          {t('Inspect')}
        </Button>
      </PaneHeader>
      <div className="pane-text" ref={useFollowEnd(moved || !turn.outcome)} tabIndex={0}>
        <div className="stack">
          <Answer turn={turn} label={t('Answer {name}', { name })} screen={screen} marks={marks} />
          {over && (turn.problem || turn.findings.length > 0) && <Verdict turn={turn} />}
        </div>
      </div>
      <PaneFacts
        lane={lane}
        screen={screen}
        over={over}
        against={name === 'B' ? comparison : null}
      />
    </section>
  );
}

interface PaneFactsProps {
  lane: Lane;
  screen: Screen;
  over: boolean;
  against: Comparison | null;
}

function PaneFacts({ lane: { turn }, screen, over, against }: PaneFactsProps) {
  const confidence = screen.envelope?.confidence;
  const firstTextMs = screen.text ? turn.frames.find(({ text }) => text)?.atMs : null;
  return (
    <footer className="row pane-facts">
      {!turn.outcome && (
        <Button variant="pill" onClick={() => attempt(call('turns.stop', turn.id))}>
          <Square aria-hidden /> {t('Stop')}
        </Button>
      )}
      {over ? (
        <Badge tone={turn.verdict.tone}>{word(turn.verdict.label)}</Badge>
      ) : (
        <Badge tone="accent">
          {turn.outcome
            ? t('Frame {frameCount} of {count}', {
                frameCount: screen.frameCount,
                count: turn.frames.length,
              })
            : t('Streaming · {count, plural, one {# frame} other {# frames}}', {
                count: screen.frameCount,
              })}
        </Badge>
      )}
      {confidence !== undefined && (
        <Measure spell={score} delta={against?.scores.confidence} worse={(delta) => delta <= -0.05}>
          {t('Confidence {confidence}', { confidence: score(confidence) })}
        </Measure>
      )}
      {typeof firstTextMs === 'number' && (
        <Measure
          spell={seconds}
          delta={against?.timing.firstTextMs}
          worse={(delta) => delta >= 1000}
        >
          {t('First text {time}', { time: seconds(firstTextMs) })}
        </Measure>
      )}
    </footer>
  );
}

interface MeasureProps {
  delta: Delta | undefined;
  spell: (value: number) => string;
  /** Whether a difference is for the worse, and more than runs ordinarily vary. */
  worse: (delta: number) => boolean;
  children: string;
}

function Measure({ delta, spell, worse, children }: MeasureProps) {
  const change = delta && signed(delta, spell);
  return (
    <Badge tone={worse(delta?.delta ?? 0) ? 'warning' : 'neutral'}>
      {children}
      {change && ` (${change})`}
    </Badge>
  );
}
