/** What the native menu and the command palette can ask of the window. */
export const commands = {
  'show-ask': { label: 'Ask', keys: 'CmdOrCtrl+1' },
  'show-replay': { label: 'Replay', keys: 'CmdOrCtrl+2' },
  'show-health': { label: 'Health', keys: 'CmdOrCtrl+3' },
  'show-queries': { label: 'Queries', keys: 'CmdOrCtrl+4' },
  'show-documents': { label: 'Documents', keys: 'CmdOrCtrl+5' },
  'show-suites': { label: 'Suites', keys: 'CmdOrCtrl+6' },
  'show-settings': { label: 'Settings', keys: 'CmdOrCtrl+7' },
  'new-session': { label: 'New session', keys: 'CmdOrCtrl+N' },
  import: { label: 'Import…', keys: 'CmdOrCtrl+O' },
  palette: { label: 'Search sessions or run a command', keys: 'CmdOrCtrl+K' },
  'copy-diagnostics': { label: 'Copy diagnostics', keys: undefined },
} as const;
export type CommandName = keyof typeof commands;
