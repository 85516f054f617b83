import type { Case } from '#contract/case';
import { caseStateNames, caseStateTones } from '#contract/case-wording';
import { Badge } from '../ui/badge';
import { t } from '../ui/labels';

export const CaseBadge = ({ state }: Pick<Case, 'state'>) => (
  <Badge tone={caseStateTones[state]} icon={state === 'verified' ? undefined : null}>
    {t('Case: {state}', { state: caseStateNames[state] })}
  </Badge>
);
