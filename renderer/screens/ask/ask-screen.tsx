import { useEffect, useState, type ReactNode } from 'react';
import type { SavedTurn, Session } from '#contract/session';
import { useCurrentDeployment } from '../../deployments/deployments-store';
import { useInspection } from '../../turns/inspection-store';
import { Library } from '../../library/library';
import { Panes } from './panes';
import { useSession } from '../../turns/sessions-store';
import { EmptyState } from '../../ui/empty-state';
import { Tabs } from '../../ui/tabs';
import { useNarrow } from '../../ui/use-narrow';
import { useAsk } from '../../ask/ask-store';
import { t } from '../../ui/labels';
import './ask.css';
import { Composer } from './composer';
import { NewSession } from './new-session';
import { Welcome } from './welcome';
import { loadedLater } from '../../ui/loaded-later';

const LaterOpenSession = loadedLater(() => import('./open-session'));
const Inspector = loadedLater(() => import('../../inspector/inspector'));

const tabTitles = {
  Sessions: t('Sessions'),
  Conversation: t('Conversation'),
  Inspector: t('Inspector'),
};

export function AskScreen() {
  const sessionId = useAsk((state) => state.sessionId);
  const session = useSession(sessionId);
  const inspectedId = useInspection((state) => state.turnId);
  const turn = session?.turns.find(({ id }) => id === inspectedId) ?? session?.turns.at(-1);

  const panels = {
    Sessions: <Library />,
    Conversation: <ConversationPane session={session} turn={turn} />,
    Inspector: turn ? (
      <Inspector turn={turn} />
    ) : (
      <div className="screen">
        <EmptyState title={t('Inspector')}>
          {t('An answer’s sources, frames, timing and request show here.')}
        </EmptyState>
      </div>
    ),
  };
  return useNarrow() ? (
    <OnePaneAtATime key={sessionId} panels={panels} />
  ) : (
    <Panes
      id="ask"
      panes={[
        {
          name: 'sessions',
          content: panels.Sessions,
          width: innerWidth < 1200 ? 224 : 256,
          minWidth: 200,
        },
        {
          name: 'conversation',
          handleLabel: t('Resize conversation'),
          content: panels.Conversation,
          minWidth: 320,
        },
        {
          name: 'inspector',
          handleLabel: t('Resize inspector'),
          content: panels.Inspector,
          width: Math.min(580, innerWidth * 0.3),
          minWidth: 280,
        },
      ]}
    />
  );
}

function OnePaneAtATime({ panels }: { panels: Record<keyof typeof tabTitles, ReactNode> }) {
  const [selected, select] = useState<keyof typeof tabTitles>('Conversation');
  useEffect(
    () =>
      useInspection.subscribe(({ linksFollowed }, before) => {
        if (linksFollowed !== before.linksFollowed) select('Inspector');
      }),
    [],
  );
  return (
    <Tabs
      titles={tabTitles}
      flush
      label={t('Panes')}
      panels={panels}
      selected={selected}
      onSelect={select}
    />
  );
}

function ConversationPane({
  session,
  turn,
}: {
  session: Session | null | undefined;
  turn?: SavedTurn;
}) {
  const deployment = useCurrentDeployment();
  const OpenSession = LaterOpenSession.useLoaded();
  return (
    <div className="conversation-pane" aria-busy={session === undefined || !OpenSession}>
      {session && turn && OpenSession && <OpenSession session={session} turn={turn} />}
      {session === null && (deployment ? <NewSession deployment={deployment} /> : <Welcome />)}
      {deployment && <Composer deployment={deployment} session={session} />}
    </div>
  );
}
