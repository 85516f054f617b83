import { dialog, type BrowserWindow, type FileFilter } from 'electron';

/** The chosen paths; none if the user cancels. */
export async function chooseFiles(
  window: BrowserWindow,
  title: string,
  filters: FileFilter[],
  { several = false } = {},
): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    filters: [...filters, { name: 'All files', extensions: ['*'] }],
    properties: several ? ['openFile', 'multiSelections'] : ['openFile'],
  });
  return filePaths;
}

/** Null if the user cancels. `name` may be anyone's text, such as a session's title. */
export async function choosePlaceToSave(
  window: BrowserWindow,
  name: string,
  filter: { name: string; extension: string },
): Promise<string | null> {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ').trim();
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${Array.from(stem).slice(0, 60).join('') || 'export'}.${filter.extension}`,
    filters: [{ name: filter.name, extensions: [filter.extension] }],
  });
  return filePath || null;
}
