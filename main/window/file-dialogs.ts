import { dialog, type BrowserWindow } from 'electron';
import { unlikeDevice } from '../runtime/device-names';
import { inLocale } from '#contract/locale';
import type { Words } from '#contract/phrase';
import { t, word } from '#contract/word';
import { pageLocale } from './main-window';

/** The system draws these dialogs, so main words them, in the language of their window. */
const worded = <Options>(window: BrowserWindow, options: () => Options) =>
  inLocale(pageLocale(window), options);

export async function chooseFolder(window: BrowserWindow, title: Words): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: await worded(window, () => word(title)),
    properties: ['openDirectory'],
  });
  return filePaths[0] ?? null;
}

/** The chosen paths; none if the user cancels. */
export async function chooseFiles(
  window: BrowserWindow,
  title: Words,
  filters: { name: Words; extensions: string[] }[],
  { several = false } = {},
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...(await worded(window, () => ({
      title: word(title),
      filters: [
        ...filters.map(({ name, extensions }) => ({ name: word(name), extensions })),
        { name: t('All files'), extensions: ['*'] },
      ],
    }))),
    properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
  });
  return filePaths;
}

/** Null if the user cancels. `name` may be anyone's text, such as a session's title. */
export async function choosePlaceToSave(
  window: BrowserWindow,
  name: string,
  filter: { name: Words; extension: string },
): Promise<string | null> {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim();
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: unlikeDevice(
      `${Array.from(stem).slice(0, 60).join('') || 'export'}.${filter.extension}`,
    ),
    filters: [
      { name: await worded(window, () => word(filter.name)), extensions: [filter.extension] },
    ],
  });
  return filePath || null;
}
