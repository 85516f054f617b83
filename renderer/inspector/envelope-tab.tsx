import { sourceName, type Envelope, type Source } from '#contract/envelope';
import type { SavedTurn } from '#contract/session';
import { score } from '#contract/format';
import { word } from '#contract/word';
import { Banner } from '../ui/banner';
import { CopyButton } from '../ui/copy-button';
import { EmptyState } from '../ui/empty-state';
import { Facts } from '../ui/facts';
import { t } from '../ui/labels';
import { LongText } from '../ui/long-text';
import { searchFacts } from './search-facts';
import { Scores } from './scores';
import { Section } from '../ui/section';

const shownSources = 200;

function whyNoEnvelope({ outcome }: SavedTurn): string {
  if (!outcome) return t('Sources and scores follow the last text.');
  return outcome === 'complete'
    ? t('This reply had no sources or scores. Stock OPEA never sends them.')
    : t('The reply ended before its sources and scores. The Frames tab shows what came.');
}

export function EnvelopeTab({ turn }: { turn: SavedTurn }) {
  const { envelope } = turn;
  return (
    <div className="stack">
      {envelope ? (
        <EnvelopeContent envelope={envelope} />
      ) : (
        <EmptyState title={turn.outcome ? t('No envelope came') : t('No envelope yet')}>
          {whyNoEnvelope(turn)}
        </EmptyState>
      )}
      {envelope && (
        <details>
          <summary>{t('Raw JSON')}</summary>
          <LongText text={envelope.json} />
          <CopyButton variant="quiet" copy={envelope.json}>
            {t('Copy JSON')}
          </CopyButton>
        </details>
      )}
    </div>
  );
}

function EnvelopeContent({ envelope }: { envelope: Envelope }) {
  const { sources, defects } = envelope;
  const { responseTime, translation_status, ...otherKeys } = envelope.otherKeys;
  const retrieval = searchFacts(envelope);
  return (
    <>
      <Scores envelope={envelope} />
      {defects.length > 0 && (
        <Banner tone="fault">
          {t('Not valid: {defects}.', { defects: defects.map(word).join('; ') })}
        </Banner>
      )}
      <Section title={t('Sources')}>
        {sources.length === 0 && <p className="muted">{t('None were listed.')}</p>}
        <ol className="plain-list stack">
          {sources.slice(0, shownSources).map((source, index) => (
            <RankedSource key={index} rank={index + 1} source={source} />
          ))}
        </ol>
        {sources.length > shownSources && (
          <p className="muted">{t('The rest are in the raw JSON.')}</p>
        )}
      </Section>
      {Object.values(retrieval).some(Boolean) && (
        <Section title={t('Search and translation')}>
          <Facts of={retrieval} />
        </Section>
      )}
      {Object.keys(otherKeys).length > 0 && (
        <Section title={t('Other keys')}>
          <LongText
            text={Object.entries(otherKeys)
              .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
              .join('\n')}
          />
        </Section>
      )}
    </>
  );
}

const RankedSource = ({ rank, source }: { rank: number; source: Source }) => (
  <li className="ranked-source">
    <span className="ranked-source-name" title={source.id}>
      <span className="muted">{rank}</span> <bdi>{sourceName(source)}</bdi>
    </span>
    <code>{score(source.score)}</code>
    <span className="muted">{source.labels.join(', ') || t('No labels')}</span>
    {source.score !== undefined && (
      <meter aria-label={t('Score of source {rank}', { rank })} value={source.score} />
    )}
    {source.passage && <blockquote dir="auto">{source.passage.slice(0, 4000)}</blockquote>}
  </li>
);
