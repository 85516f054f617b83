import { Pin } from 'lucide-react';
import type { Case } from '#contract/case';
import type { SessionKind, SessionListing } from '#contract/session';
import { word } from '#contract/word';
import { openSession } from '../ask/ask-store';
import { call } from '../bridge';
import { CaseBadge } from '../cases/case-badge';
import { editSession } from '../turns/sessions-store';
import { ListingBadge } from '../turns/listing-badge';
import { dayAndTime, timeOrDay } from '#contract/format';
import { t } from '../ui/labels';
import { attempt } from '../ui/notices-store';
import { deleteSession, editDetails } from './library-store';

const kindLabels: Partial<Record<SessionKind, string>> = {
  rerun: t('Asked again'),
  imported: t('Imported'),
  'looked-up': t('Looked up'),
};

const dotted = (...facts: (string | false | undefined)[]) => facts.filter(Boolean).join(' · ');

/** The row is about to go, and would take the keyboard's focus with it. */
function deleteFromList(session: SessionListing, row: HTMLElement): Promise<void> {
  const item = row.closest('li');
  const neighbour = (item?.nextElementSibling ?? item?.previousElementSibling)?.querySelector(
    'button',
  );
  (neighbour ?? row.closest('.library')?.querySelector('input'))?.focus();
  return deleteSession(session);
}

async function showContextMenu(session: SessionListing, row: HTMLElement): Promise<void> {
  const actions = Object.entries<() => unknown>({
    [t('Edit details…')]: () => editDetails(session),
    [session.pinned ? t('Unpin') : t('Pin')]: () =>
      editSession(session.id, { pinned: !session.pinned }),
    [t('Copy session id')]: () => call('app.copy', session.id),
    [t('Delete')]: () => deleteFromList(session, row),
  });
  const chosen = await call(
    'app.contextMenu',
    actions.map(([label]) => label),
  );
  await actions[chosen ?? -1]?.[1]();
}

interface SessionItemProps {
  session: SessionListing;
  current: boolean;
  /** Its latest case. */
  held?: Case;
}

export function SessionItem({ session, current, held }: SessionItemProps) {
  const { id, turnId, title, ticket, pinned, kind, deploymentName, turnCount } = session;
  const at = session.startedAt ?? session.createdAt;
  const turns = turnCount > 1 && t('{turnCount} turns', { turnCount });
  const origin = [kindLabels[kind], deploymentName, turns];
  // A case's state takes the badge, so what is wrong moves to the front of the facts.
  const news = held && (held.changes.length > 0 ? t('Worth verifying') : word(session.label));
  return (
    <li>
      <button
        type="button"
        className="session-item"
        aria-current={current}
        title={`${title}\n${dotted(ticket, news, dayAndTime(at), ...origin)}`}
        onClick={() => openSession(id, turnId)}
        onContextMenu={({ currentTarget }) => attempt(showContextMenu(session, currentTarget))}
        onKeyDown={({ key, repeat, currentTarget }) => {
          if (key === 'Delete' && !repeat) attempt(deleteFromList(session, currentTarget));
        }}
      >
        <span className="session-item-line">
          {pinned && <Pin role="img" aria-label={t('Pinned')} />}
          <span className="grow truncate session-item-title" dir="auto">
            {title}
          </span>
        </span>
        <span className="session-item-line">
          <span className="grow truncate muted session-item-facts">
            {dotted(ticket, news, timeOrDay(at), ...(held ? [] : origin))}
          </span>
          {held ? <CaseBadge state={held.state} /> : <ListingBadge {...session} />}
        </span>
      </button>
    </li>
  );
}
