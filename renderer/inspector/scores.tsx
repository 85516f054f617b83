import type { Envelope } from '#contract/envelope';
import { score } from '#contract/format';

export function Scores({ envelope }: { envelope: Envelope }) {
  const { confidence, retrievalConfidence, selfConfidence } = envelope;
  const tiles = [
    ['Shown', confidence, 'Not sent'],
    ['Retrieval', retrievalConfidence, 'Not sent'],
    ['Self-rated', selfConfidence, selfConfidence === null ? 'None' : 'Off'],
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
  if (confidence === undefined) return 'No valid score was sent for the citizen to see.';
  if (confidence === selfConfidence) return 'The citizen saw the model’s own rating.';
  if (confidence === retrievalConfidence) return 'The citizen saw the retrieval score.';
  return `The citizen saw ${score(confidence)}.`;
}

const whatRetrievalMeans = ({ retrievalConfidence }: Envelope) =>
  retrievalConfidence === undefined
    ? 'The retrieval score was not sent; older backends drop it.'
    : 'Retrieval says how well the passages matched, the top ones weighing most, not whether the answer is right.';

function whatSelfRatingMeans({ selfConfidence }: Envelope): string {
  if (selfConfidence === undefined) return '';
  return selfConfidence === null
    ? 'The model gave no rating of its own.'
    : 'The self-rating is the model’s opinion of its answer.';
}
