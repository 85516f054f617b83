import { Pin } from 'lucide-react';
import type { SessionKind, SessionListing } from '#contract/session';
import { word } from '#contract/word';
import { openSession } from '../ask/ask-store';
import { call } from '../bridge';
import { editSession } from '../turns/sessions-store';
import { Badge } from '../ui/badge';
import { dayAndTime } from '#contract/format';
import { attempt } from '../ui/notices-store';
import { deleteSession, editDetails } from './library-store';

const kindLabels: Partial<Record<SessionKind, string>> = {
  rerun: 'Re-run',
  imported: 'Imported',
  'looked-up': 'Looked up',
};

async function showContextMenu(session: SessionListing): Promise<void> {
  const actions = Object.entries<() => unknown>({
    'Edit details…': () => editDetails(session),
    [session.pinned ? 'Unpin' : 'Pin']: () => editSession(session.id, { pinned: !session.pinned }),
    'Copy session id': () => call('app.copy', session.id),
    Delete: () => deleteSession(session),
  });
  const chosen = await call(
    'app.contextMenu',
    actions.map(([label]) => label),
  );
  await actions[chosen ?? -1]?.[1]();
}

export function SessionItem({ session, current }: { session: SessionListing; current: boolean }) {
  const { id, turnId, title, ticket, pinned, kind, deploymentName, turnCount } = session;
  const origin = [kindLabels[kind], deploymentName, turnCount > 1 && `${turnCount} turns`];
  const when = [ticket, dayAndTime(session.startedAt ?? session.createdAt)];
  return (
    <li>
      <button
        type="button"
        className="session-item"
        aria-current={current}
        onClick={() => openSession(id, turnId)}
        onContextMenu={() => attempt(showContextMenu(session))}
        onKeyDown={({ key }) => key === 'Delete' && attempt(deleteSession(session))}
      >
        <span className="session-item-line">
          {pinned && <Pin role="img" aria-label="Pinned" />}
          <span className="grow truncate session-item-title" dir="auto">
            {title}
          </span>
        </span>
        <span className="session-item-line">
          <span className="grow muted">
            <span className="truncate">{when.filter(Boolean).join(' · ')}</span>
            <span className="truncate">{origin.filter(Boolean).join(' · ')}</span>
          </span>
          <Badge tone={session.tone} icon={null}>
            {word(session.label)}
          </Badge>
        </span>
      </button>
    </li>
  );
}
