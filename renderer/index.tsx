import { takeFirstView } from './preferences/start-data';
import './ui/labels';
import './ui/theme.css';
import './ui/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { z } from 'zod';
import { announceAnswers } from './screens/ask/announce-answers';
import { resumeRunningTurn } from './ask/ask-store';
import { loadDeployments } from './deployments/deployments-store';
import { useLibrary } from './library/library-store';
import { queryClient } from './loading/query-client';
import { App } from './shell/app';
import { listenForCommands } from './shell/commands';
import { openLinksOutside } from './shell/external-links';
import { loadPreferences } from './preferences/preferences-store';
import { followTurns } from './turns/sessions-store';

// Otherwise zod tries eval, which the content security policy forbids.
z.config({ jitless: true });

listenForCommands();
openLinksOutside();
followTurns();
announceAnswers();
const [firstView] = await Promise.all([takeFirstView(), loadPreferences()]);
useLibrary.setState({ listedAtLaunch: firstView?.sessions ?? undefined });
// Only a page that was loaded again can find a turn running.
await Promise.all([loadDeployments(firstView?.deployments), firstView ?? resumeRunningTurn()]);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <App />
      </QueryClientProvider>
    </StrictMode>,
  );
}
