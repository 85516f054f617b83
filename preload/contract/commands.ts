import { definePhrases } from './phrase';

const labels = definePhrases('command', {
  'show-ask': 'Ask',
  'show-replay': 'Replay',
  'show-health': 'Health',
  'show-queries': 'Queries',
  'show-documents': 'Documents',
  'show-suites': 'Suites',
  'show-settings': 'Settings',
  'new-session': 'New session',
  import: 'Import…',
  palette: 'Search sessions or run a command',
  'copy-diagnostics': 'Copy diagnostics',
});

/** What the native menu and the command palette can ask of the window. */
export const commands = {
  'show-ask': { label: labels['show-ask'], keys: 'CmdOrCtrl+1' },
  'show-replay': { label: labels['show-replay'], keys: 'CmdOrCtrl+2' },
  'show-health': { label: labels['show-health'], keys: 'CmdOrCtrl+3' },
  'show-queries': { label: labels['show-queries'], keys: 'CmdOrCtrl+4' },
  'show-documents': { label: labels['show-documents'], keys: 'CmdOrCtrl+5' },
  'show-suites': { label: labels['show-suites'], keys: 'CmdOrCtrl+6' },
  'show-settings': { label: labels['show-settings'], keys: 'CmdOrCtrl+7' },
  'new-session': { label: labels['new-session'], keys: 'CmdOrCtrl+N' },
  import: { label: labels.import, keys: 'CmdOrCtrl+O' },
  palette: { label: labels.palette, keys: 'CmdOrCtrl+K' },
  'copy-diagnostics': { label: labels['copy-diagnostics'], keys: undefined },
} as const;
export type CommandName = keyof typeof commands;
