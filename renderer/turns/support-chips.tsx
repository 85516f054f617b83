import { useEffect, useRef, useState } from 'react';
import type { SavedTurn } from '#contract/session';
import { supportSummary } from '#contract/support-wording';
import { word } from '#contract/word';
import { useDeployment } from '../deployments/deployments-store';
import { Loading } from '../ui/empty-state';
import { t } from '../ui/labels';
import { showSupport, useSupportCheck } from './support-store';

export function SupportChips({ turn }: { turn: SavedTurn }) {
  const { chip, pending, problem } = useCheckInView(turn);
  if (!turn.support || pending) {
    return (
      <button
        ref={chip}
        type="button"
        className="badge"
        data-tone="neutral"
        data-checking={pending || undefined}
        title={problem ? word(problem.message) : undefined}
        onClick={() => showSupport(turn.id)}
      >
        {pending ? (
          <Loading>{t('Checking the sources…')}</Loading>
        ) : (
          t('Not checked against its sources')
        )}
      </button>
    );
  }
  return supportSummary(turn.support).map(({ tone, text }, index) => (
    <button
      key={index}
      type="button"
      className="badge"
      data-tone={tone}
      title={t('Show the passages. Being in a source does not make it true')}
      onClick={() => showSupport(turn.id)}
    >
      {word(text)}
    </button>
  ));
}

/** It starts once the turn is in view, so that a long session does not fetch all its documents. */
function useCheckInView(turn: SavedTurn) {
  const chip = useRef<HTMLButtonElement>(null);
  const { check, busy, problem } = useSupportCheck(turn);
  // Another deployment's documents say nothing of this answer, unless the person says that they do.
  const deploymentId = useDeployment(turn.deploymentId)?.id;
  const isDue = !turn.support || turn.support.sources.some(({ outage }) => outage);
  // Once each time that the turn is opened, so that a lasting outage is not tried over and over.
  const [begun, setBegun] = useState(false);
  if (!begun && (busy || problem || !isDue)) setBegun(true);
  const pending = isDue && (busy || (deploymentId !== undefined && !begun));

  useEffect(() => {
    const answer = chip.current?.closest('article');
    if (!answer || !deploymentId || begun) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      check(deploymentId);
    });
    observer.observe(answer);
    return () => observer.disconnect();
  }, [check, begun, deploymentId]);

  return { chip, pending, problem };
}
