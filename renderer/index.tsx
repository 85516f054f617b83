import './shell/start-data';
import './ui/theme.css';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { z } from 'zod';
import { announceAnswers } from './ask/announce-answers';
import { resumeRunningTurn } from './ask/ask-store';
import { loadDeployments } from './deployments/deployments-store';
import { App } from './shell/app';
import { listenForCommands } from './shell/commands';
import { openLinksOutside } from './shell/external-links';
import { loadPreferences } from './shell/preferences-store';
import { followTurns } from './turns/sessions-store';
import { listenForProblems } from './ui/notices-store';

// Otherwise zod tries eval, which the content security policy forbids.
z.config({ jitless: true });

listenForProblems();
listenForCommands();
openLinksOutside();
followTurns();
announceAnswers();
await Promise.all([loadPreferences(), loadDeployments(), resumeRunningTurn()]);

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
