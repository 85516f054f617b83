import type { Command } from 'commander';
import type { IndexProgress, Listing } from '#contract/documents';
import { wholeNumber } from '#contract/format';
import { word } from '#contract/word';
import type { Core } from '../core';
import type { KnowledgeBase } from '../documents/knowledge-base';
import { folderShelf } from '../documents/shelves/folder-shelf';
import { progressLine } from './progress-line';
import { tell } from './terminal';

export interface FolderOption {
  documents?: string;
}

export const withFolderOption = (command: Command) =>
  command.option('--documents <folder>', 'read the documents in a folder, not the deployment’s');

/** It refuses a mistyped folder, in which every document would merely be missing. */
export async function existingFolder({ documents }: Core, path: string, signal: AbortSignal) {
  await folderShelf(path, signal).list();
  return documents.inFolder(path);
}

/** Brings the index up to date, and tells how far it is and what could not be listed. */
export async function updateIndex(base: KnowledgeBase, signal: AbortSignal): Promise<Listing> {
  const line = progressLine();
  const show = ({ done, toRead, wait }: IndexProgress) =>
    line.show(toRead ? `Read ${wholeNumber(done)} of ${wholeNumber(toRead)} documents` : '', wait);
  const listing = await base.update(signal, show).finally(() => line.show('', null));
  for (const gap of listing.gaps) tell(word(gap));
  return listing;
}
