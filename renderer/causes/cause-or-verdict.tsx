import type { Explanation } from '#contract/cause';
import type { SavedTurn } from '#contract/session';
import { word } from '#contract/word';
import { Verdict } from '../turns/verdict';
import { t } from '../ui/labels';
import { CauseBanner } from './cause-banner';

interface CauseOrVerdictProps {
  turn: SavedTurn;
  explanation: Explanation | null;
  doubted: boolean;
}

/** A cause takes the verdict's place. Findings fold away under it, so that there is one next step. */
export function CauseOrVerdict({ turn, explanation, doubted }: CauseOrVerdictProps) {
  if (!explanation) return <Verdict turn={turn} doubted={doubted} />;
  const { tone, label } = turn.verdict;
  const causeSaysLittle = explanation.cause === 'unknown' || explanation.cause === 'already-right';
  return (
    <>
      <CauseBanner turn={turn} explanation={explanation} />
      {tone !== 'good' && (
        <details className="other-findings" open={causeSaysLittle}>
          <summary className="muted">{t('Also found: {label}', { label: word(label) })}</summary>
          <Verdict turn={turn} />
        </details>
      )}
    </>
  );
}
