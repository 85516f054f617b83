import { useMemo } from 'react';
import type { TurnAddress } from '#contract/preferences';
import { useCall } from '../../loading/use-call';
import { AnswerPane } from './answer-pane';
import { ComparisonSummary } from './comparison-summary';
import { ComparisonTables } from './comparison-tables';
import { EmptyPane } from './empty-pane';
import { paneHeights } from './pane-height';
import { usePlayerKeys } from './player-keys';
import { useClock, usePlayer } from './player-store';
import { ReplayHeader } from './replay-header';
import { BackendNotice, RerunStatus } from './rerun-status';
import { SideInspector, useInspectedSide } from './side-inspector';
import { Stability } from './stability';
import { timelineOf } from './timeline';
import { Transport } from './transport';
import { isArriving, useSides } from './use-sides';

/** One turn or two, on one clock, with how they differ. */
export function Stage({ a, b }: { a: TurnAddress; b: TurnAddress | null }) {
  const sides = useSides(a, b);
  const [turnA, turnB] = [sides[0].turn, sides[1]?.turn];
  const arriving = sides.some(isArriving);

  const alignment = usePlayer((player) => player.alignment);
  const timeline = useMemo(
    () => timelineOf([turnA ?? [], turnB ?? []].flat(), alignment),
    [turnA, turnB, alignment],
  );
  const lanes = sides
    .flatMap(({ name, turn }) => (turn ? { name, turn } : []))
    .flatMap((lane, index) => {
      const track = timeline.tracks[index];
      return track ? { ...lane, track } : [];
    });
  useClock(timeline, `${turnA?.id} ${turnB?.id}`);
  usePlayerKeys(timeline, !arriving && lanes.length > 0);

  const ended = turnA?.outcome && turnB?.outcome ? { a: turnA.id, b: turnB.id } : null;
  const compared = useCall('replay.compare', ended);
  const comparison = (!compared.loading && compared.value) || null;
  const [inspected, setInspected] = useInspectedSide(sides);

  return (
    <div className="replay">
      <div className="replay-stage">
        <ReplayHeader sides={sides} />
        <div className="stack replay-body">
          <BackendNotice />
          <RerunStatus />
          {b && (arriving || ended) && (
            <ComparisonSummary
              comparison={comparison}
              problem={compared.loading ? undefined : compared.problem}
              arriving={arriving}
            />
          )}
          <div className="replay-panes" style={paneHeights(lanes.map(({ turn }) => turn))}>
            {sides.map((side) => {
              const lane = lanes.find(({ name }) => name === side.name);
              return lane ? (
                <AnswerPane
                  key={side.name + lane.turn.id}
                  lane={lane}
                  sides={sides}
                  comparison={comparison}
                  inspected={inspected === side.name}
                  onInspect={(on) => setInspected(on ? side.name : null)}
                />
              ) : (
                <EmptyPane key={side.name} side={side} sides={sides} />
              );
            })}
          </div>
          {sides.map((side) => (
            <Stability key={side.name} side={side} />
          ))}
          {comparison && <ComparisonTables comparison={comparison} />}
        </div>
        {lanes.length > 0 && <Transport timeline={timeline} lanes={lanes} disabled={arriving} />}
      </div>
      {lanes.map(
        (lane) =>
          lane.name === inspected && (
            <SideInspector key={lane.name} lane={lane} onClose={() => setInspected(null)} />
          ),
      )}
    </div>
  );
}
