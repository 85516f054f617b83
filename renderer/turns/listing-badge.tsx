import { verificationIn } from '#contract/case';
import { verificationNames, verificationTones } from '#contract/case-wording';
import type { TurnListing } from '#contract/session';
import { word } from '#contract/word';
import { Badge } from '../ui/badge';
import { useCases } from './use-cases';

/** How a listed session went. Answers that arrived whole are no good if a case found them wrong. */
export function ListingBadge({ sessionId, tone, label }: TurnListing) {
  const state = verificationIn(sessionId, useCases())?.verification.state;
  const isJudged = state === 'failing' || (state && tone === 'good');
  return (
    <Badge tone={isJudged ? verificationTones[state] : tone} icon={null}>
      {word(isJudged ? verificationNames[state] : label)}
    </Badge>
  );
}
