import type { Explanation } from '#contract/cause';
import type { SavedTurn } from '#contract/session';
import { Reach } from '../sweep/reach';
import { useTurnDeployment } from '../turns/use-turn-deployment';
import { t } from '../ui/labels';
import { Section } from '../ui/section';

/** The citizens who were told the same wrong value from the same document. */
export function WhoElse({ turn, explanation }: { turn: SavedTurn; explanation: Explanation }) {
  const deployment = useTurnDeployment(turn);
  const { wrong, wrongValue, cause } = explanation;
  const documents = wrong
    ? [wrong.document?.state === 'unknown' ? wrong.documentName : wrong.documentId]
    : (turn.envelope?.sources.flatMap(({ id, name }) => id ?? name ?? []) ?? []);
  if (!deployment?.has.storedQueries || !wrongValue || documents.length === 0) return null;
  // The stored answers are English, so they do not have a value that a translation made.
  if (cause === 'already-right' || cause === 'translation-changed') return null;
  const value = wrongValue.text;
  return (
    <Section title={t('Who else got it')}>
      <Reach
        deploymentId={deployment.id}
        documents={documents}
        value={value}
        label={t('Told “{value}”', { value })}
      />
    </Section>
  );
}
