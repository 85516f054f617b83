import { clipboard, Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import { commands, type CommandName } from '#contract/commands';

const separator = { type: 'separator' } as const;

export function installMenus(window: BrowserWindow, run: (command: CommandName) => void): void {
  const item = (command: CommandName): MenuItemConstructorOptions => ({
    id: command,
    label: commands[command].label,
    accelerator: commands[command].keys,
    // The page handles these keys; the menu only shows them.
    registerAccelerator: false,
    click: () => run(command),
  });
  const screens = (Object.keys(commands) as CommandName[]).filter((name) =>
    name.startsWith('show-'),
  );
  const onMac = process.platform === 'darwin';

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(onMac ? [{ role: 'appMenu' } as const] : []),
      {
        label: '&File',
        submenu: [
          item('new-session'),
          item('import'),
          separator,
          { role: onMac ? 'close' : 'quit' },
        ],
      },
      { role: 'editMenu' },
      {
        label: '&View',
        submenu: [
          item('palette'),
          separator,
          ...screens.map(item),
          separator,
          { role: 'resetZoom' },
          { role: 'zoomIn' },
          { role: 'zoomOut' },
          { role: 'togglefullscreen' },
          { role: 'reload' },
          ...(import.meta.env.DEV ? [{ role: 'toggleDevTools' } as const] : []),
        ],
      },
      { role: 'windowMenu' },
      { role: 'help', submenu: [item('copy-diagnostics')] },
    ]),
  );

  window.webContents.on('context-menu', (_event, { isEditable, selectionText, linkURL }) => {
    const items: MenuItemConstructorOptions[] = [];
    if (isEditable)
      items.push({ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' });
    else if (selectionText) items.push({ role: 'copy' });
    if (/^https?:/.test(linkURL)) {
      items.push({ label: 'Copy link', click: () => void clipboard.writeText(linkURL) });
    }
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
}

/** Shows a context menu, and gives the index of the label that was chosen. */
export const chooseFromMenu = (window: BrowserWindow, labels: string[]) =>
  new Promise<number | null>((resolve) => {
    const items = labels.map((label, index) => ({ label, click: () => resolve(index) }));
    // The menu closes just before the click is delivered.
    Menu.buildFromTemplate(items).popup({ window, callback: () => setTimeout(resolve, 100, null) });
  });
