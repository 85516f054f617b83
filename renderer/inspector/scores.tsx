import type { Envelope } from '#contract/envelope';
import { score } from '#contract/format';
import { t } from '../ui/labels';

export function Scores({ envelope }: { envelope: Envelope }) {
  const { confidence, retrievalConfidence, selfConfidence } = envelope;
  const tiles = [
    [t('Shown'), confidence, t('Not sent')],
    [t('Retrieval'), retrievalConfidence, t('Not sent')],
    [t('Self-rated'), selfConfidence, selfConfidence === null ? t('None') : t('Off')],
  ] as const;
  return (
    <>
      <dl className="scores">
        {tiles.map(([name, value, absent]) => (
          <div key={name} className="card">
            <dt className="muted">{name}</dt>
            <dd data-absent={typeof value !== 'number'}>
              {typeof value === 'number' ? score(value) : absent}
            </dd>
          </div>
        ))}
      </dl>
      <p className="muted">
        {whatWasShown(envelope)} {whatRetrievalMeans(envelope)} {whatSelfRatingMeans(envelope)}
      </p>
    </>
  );
}

function whatWasShown({ confidence, retrievalConfidence, selfConfidence }: Envelope): string {
  if (confidence === undefined) return t('No valid score was sent for the citizen to see.');
  if (confidence === selfConfidence) return t('The citizen saw the model’s own rating.');
  if (confidence === retrievalConfidence) return t('The citizen saw the retrieval score.');
  return t('The citizen saw {confidence}.', { confidence: score(confidence) });
}

const whatRetrievalMeans = ({ retrievalConfidence }: Envelope) =>
  retrievalConfidence === undefined
    ? t('The retrieval score was not sent; older backends drop it.')
    : t(
        'Retrieval says how well the passages matched, the top ones weighing most, not whether the answer is right.',
      );

function whatSelfRatingMeans({ selfConfidence }: Envelope): string {
  if (selfConfidence === undefined) return '';
  return selfConfidence === null
    ? t('The model gave no rating of its own.')
    : t('The self-rating is the model’s opinion of its answer.');
}
