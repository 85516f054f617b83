import {
  clipboard,
  Menu,
  type BrowserWindow,
  type ContextMenuParams,
  type MenuItemConstructorOptions,
} from 'electron';
import { commands, type CommandName } from '#contract/commands';
import { inLocale } from '#contract/locale';
import { t, word } from '#contract/word';

const separator = { type: 'separator' } as const;

type Item = MenuItemConstructorOptions;
type Run = (command: CommandName) => void;

// Electron words its roles in English alone, so each has a label here.
const editing = () =>
  ({
    cut: { role: 'cut', label: t('Cut') },
    copy: { role: 'copy', label: t('Copy') },
    paste: { role: 'paste', label: t('Paste') },
    delete: { role: 'delete', label: t('Delete') },
    selectAll: { role: 'selectAll', label: t('Select All') },
  }) as const;

function menuBar(run: Run): Item[] {
  const item = (command: CommandName): Item => ({
    id: command,
    label: word(commands[command].label),
    accelerator: commands[command].keys,
    // The page handles these keys; the menu only shows them.
    registerAccelerator: false,
    click: () => run(command),
  });
  const screens = (Object.keys(commands) as CommandName[]).filter((name) =>
    name.startsWith('show-'),
  );
  const onMac = process.platform === 'darwin';
  const close: Item = { role: 'close', label: t('Close') };
  const quit: Item = { role: 'quit', label: t('Quit') };
  const zoom: Item = { role: 'zoom', label: t('Zoom') };
  const front: Item = { role: 'front', label: t('Bring All to Front') };

  return [
    ...(onMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: t('&File'),
      submenu: [item('new-session'), item('import'), separator, onMac ? close : quit],
    },
    {
      label: t('Edit'),
      submenu: [
        { role: 'undo', label: t('Undo') },
        { role: 'redo', label: t('Redo') },
        separator,
        ...Object.values(editing()),
      ],
    },
    {
      label: t('&View'),
      submenu: [
        item('palette'),
        separator,
        ...screens.map(item),
        separator,
        { role: 'resetZoom', label: t('Actual Size') },
        { role: 'zoomIn', label: t('Zoom In') },
        { role: 'zoomOut', label: t('Zoom Out') },
        { role: 'togglefullscreen', label: t('Toggle Full Screen') },
        { role: 'reload', label: t('Reload') },
        ...(import.meta.env.DEV ? [{ role: 'toggleDevTools' } as const] : []),
      ],
    },
    {
      role: 'window',
      label: t('Window'),
      submenu: [
        { role: 'minimize', label: t('Minimize') },
        ...(onMac ? [zoom, separator, front] : [close]),
      ],
    },
    { role: 'help', label: t('Help'), submenu: [item('copy-diagnostics')] },
  ];
}

function contextMenu({ isEditable, selectionText, linkURL }: ContextMenuParams): Item[] {
  const items: Item[] = [];
  if (isEditable) items.push(...Object.values(editing()));
  else if (selectionText) items.push(editing().copy);
  if (/^https?:/.test(linkURL)) {
    items.push({ label: t('Copy link'), click: () => void clipboard.writeText(linkURL) });
  }
  return items;
}

/** Call it again when the language changes. */
export async function installMenus(window: BrowserWindow, locale: string, run: Run): Promise<void> {
  Menu.setApplicationMenu(Menu.buildFromTemplate(await inLocale(locale, () => menuBar(run))));
  window.webContents.removeAllListeners('context-menu').on('context-menu', (_event, target) => {
    void inLocale(locale, () => contextMenu(target)).then((items) => {
      if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
    });
  });
}

/** Shows a context menu, and gives the index of the label that was chosen. */
export const chooseFromMenu = (window: BrowserWindow, labels: string[]) =>
  new Promise<number | null>((resolve) => {
    const items = labels.map((label, index) => ({ label, click: () => resolve(index) }));
    // The menu closes just before the click is delivered.
    Menu.buildFromTemplate(items).popup({ window, callback: () => setTimeout(resolve, 100, null) });
  });
