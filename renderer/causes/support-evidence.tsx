import { uniqBy } from 'es-toolkit';
import { useEffect, useRef } from 'react';
import { dateAndTime } from '#contract/format';
import type { SavedTurn } from '#contract/session';
import type { CheckedItem, SupportStatus, TurnSupport } from '#contract/support';
import { word } from '#contract/word';
import { usePickedItem, useSupportCheck } from '../turns/support-store';
import { useTurnDeployment } from '../turns/use-turn-deployment';
import { Badge } from '../ui/badge';
import { Banner, ProblemBanner } from '../ui/banner';
import { Button } from '../ui/button';
import { rich, t } from '../ui/labels';
import { Section } from '../ui/section';
import { PassageCard } from './passage-card';

const statuses = {
  supported: { tone: 'good', label: t('In a source') },
  unsupported: { tone: 'warning', label: t('In no source') },
  citizen: { tone: 'neutral', label: t('The citizen’s own') },
  unknown: { tone: 'neutral', label: t('Not known') },
} as const satisfies Record<SupportStatus, object>;

const notes: Record<TurnSupport['checked'], string> = {
  answer: '',
  english: t('The English answer was checked, as it stood before its translation.'),
  translation: t('Only the translation was to be had, so digits were checked and names were not.'),
};

export function SupportEvidence({ turn }: { turn: SavedTurn }) {
  const { support } = turn;
  const deployment = useTurnDeployment(turn);
  const { check, busy, problem } = useSupportCheck(turn);
  const unread = uniqBy(support?.sources ?? [], ({ name }) => name).filter((each) => each.unread);
  return (
    <Section title={t('Figures and names')}>
      {unread.length > 0 && (
        <Banner tone="neutral">
          {unread.map(({ name, unread: why }) => (
            <p key={name}>
              <strong>{rich('{name} could not be read.', { name: <bdi>{name}</bdi> })}</strong>{' '}
              {word(why ?? '')}
            </p>
          ))}
          <p>{t('What was not found may be there, so nothing is called unsupported.')}</p>
        </Banner>
      )}
      {support && (
        <>
          <ul className="plain-list support-items">
            {support.items.map((item) => (
              <Item key={item.start} turn={turn} item={item} deploymentId={deployment?.id} />
            ))}
          </ul>
          <p className="muted">
            {support.items.length === 0
              ? t('The answer has no figure or name to check.')
              : t('Being in a source does not make it true: the document may be out of date.')}{' '}
            {notes[support.checked]}{' '}
            {t('Checked on {date}.', { date: dateAndTime(support.checkedAt) })}
          </p>
        </>
      )}
      {problem && <ProblemBanner problem={problem} />}
      {deployment ? (
        <div className="row">
          <Button aria-busy={busy} disabled={busy} onClick={() => check(deployment.id)}>
            {support
              ? t('Check again')
              : t('Check against the documents of {name}', { name: deployment.name })}
          </Button>
        </div>
      ) : (
        !support && (
          <p className="muted">
            {t('Connect to the deployment to check them against its documents.')}
          </p>
        )
      )}
    </Section>
  );
}

interface ItemProps {
  turn: SavedTurn;
  item: CheckedItem;
  deploymentId: string | undefined;
}

function Item({ turn, item: { start, shown, status, evidence }, deploymentId }: ItemProps) {
  const details = useRef<HTMLDetailsElement>(null);
  const pick = usePickedItem((picked) =>
    picked.turnId === turn.id && picked.start === start ? picked : null,
  );
  useEffect(() => {
    if (!pick || !details.current) return;
    details.current.open = true;
    details.current.scrollIntoView({ block: 'nearest' });
  }, [pick]);

  const { tone, label } = statuses[status];
  const line = (
    <>
      <bdi>{shown.text}</bdi> <Badge tone={tone}>{label}</Badge>
    </>
  );
  if (!evidence) return <li className="support-line">{line}</li>;
  const restricted = turn.support?.sources[evidence.source]?.access === 'restricted';
  return (
    <li aria-current={pick ? true : undefined}>
      <details ref={details}>
        <summary className="support-line">{line}</summary>
        <PassageCard passage={{ ...evidence, restricted }} deploymentId={deploymentId} tone="good">
          {evidence.sent && (
            <p className="muted">{t('The server gave this passage to the model.')}</p>
          )}
        </PassageCard>
      </details>
    </li>
  );
}
