import { useEffect } from 'react';
import { commands } from '#contract/commands';
import { word } from '#contract/word';
import { TicketHint, useOpenTicket } from '../demo/ticket-hint';
import { ConnectDialog } from '../deployments/connect-dialog';
import { ViewerHost } from '../documents/viewer-host';
import { ImportHost } from '../importing/importing';
import { DetailsDialog } from '../library/details-dialog';
import { RerunHost } from '../replay/replay-actions';
import { ConfirmDialog } from '../ui/confirm';
import { Notices } from '../ui/notices';
import { listenForProblems } from '../ui/notices-store';
import { shortcutLabel, usePalette } from './commands';
import { CrashBoundary } from './crash-boundary';
import { screenNames, useScreenName } from '../navigation/navigation';
import { t } from '../ui/labels';
import { screens } from './screens';
import './shell.css';
import { TitleBar } from './title-bar';
import { loadedLater } from '../ui/loaded-later';

const CommandPalette = loadedLater(() => import('./command-palette'));

export function App() {
  const current = useScreenName();
  const paletteOpen = usePalette((palette) => palette.open);
  const ticket = useOpenTicket();
  useEffect(() => {
    const unmounted = new AbortController();
    listenForProblems(unmounted.signal);
    return () => unmounted.abort();
  }, []);
  const { Screen } = screens[current];
  return (
    <div className="shell">
      <TitleBar />
      <nav className="sidebar" aria-label={t('Screens')}>
        {screenNames.map((name) => {
          const { Icon } = screens[name];
          const label = word(commands[`show-${name}`].label);
          return (
            <a
              key={name}
              href={`#${name}`}
              aria-label={label}
              title={label}
              aria-current={name === current ? 'page' : undefined}
            >
              <Icon aria-hidden />
              <span className="grow">{label}</span>
              <kbd aria-hidden>{shortcutLabel(`show-${name}`)}</kbd>
            </a>
          );
        })}
      </nav>
      <main>
        <CrashBoundary key={current}>
          <Screen />
        </CrashBoundary>
      </main>
      {paletteOpen && <CommandPalette />}
      <ConnectDialog />
      <DetailsDialog />
      <RerunHost />
      <ImportHost />
      <ViewerHost />
      <ConfirmDialog />
      {ticket && <TicketHint {...ticket} />}
      <Notices />
    </div>
  );
}
