import { create } from 'zustand';
import { commands, type CommandName } from '#contract/commands';
import { openSession } from '../ask/ask-store';
import { call, subscribe } from '../bridge';
import { chooseFilesToImport } from '../importing/import-store';
import { attempt, notify } from '../ui/notices-store';
import { showScreen } from '../navigation/navigation';
import { t } from '../ui/labels';

export const usePalette = create(() => ({ open: false }));

export const commandActions: Record<CommandName, () => void> = {
  'show-ask': () => showScreen('ask'),
  'show-replay': () => showScreen('replay'),
  'show-health': () => showScreen('health'),
  'show-queries': () => showScreen('queries'),
  'show-documents': () => showScreen('documents'),
  'show-suites': () => showScreen('suites'),
  'show-settings': () => showScreen('settings'),
  'new-session': () => openSession(null),
  import: () => chooseFilesToImport(),
  palette: () => usePalette.setState({ open: true }),
  'copy-diagnostics': () =>
    attempt(
      call('app.copyDiagnostics').then(() => notify(t('The diagnostics are on the clipboard.'))),
    ),
};

export const commandNames = Object.keys(commands) as CommandName[];

const onMac = navigator.userAgent.includes('Macintosh');

export const shortcutLabel = (name: CommandName) =>
  commands[name].keys?.replace('CmdOrCtrl+', onMac ? '⌘' : 'Ctrl ');

export function listenForCommands(): void {
  subscribe('app.command', (name) => commandActions[name]());
  addEventListener('keydown', (press) => {
    if (!(onMac ? press.metaKey : press.ctrlKey) || press.altKey || press.shiftKey) return;
    // Under an Arabic or Thai layout the letter differs, and the key's position decides.
    const key = /^[a-z\d]$/i.test(press.key) ? press.key : press.code.replace(/^(Key|Digit)/, '');
    const name = commandNames.find(
      (each) => commands[each].keys === `CmdOrCtrl+${key.toUpperCase()}`,
    );
    if (!name) return;
    press.preventDefault();
    commandActions[name]();
  });
}
