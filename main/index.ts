import { app } from 'electron';
import { commandArguments } from './cli/command-arguments';

// Each session would otherwise download a spelling dictionary from Google, even with no window.
app.on('session-created', (session) => session.setSpellCheckerLanguages([]));

const command = commandArguments(process.argv, { packaged: app.isPackaged });

if (command) {
  const { runCommandLine } = await import('./cli/run-command-line');
  runCommandLine(command);
} else {
  const { runWindow } = await import('./window/run-window');
  runWindow();
}
