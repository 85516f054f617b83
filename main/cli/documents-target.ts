import type { Command } from 'commander';
import { describeWait } from '#contract/batch-wording';
import type { IndexProgress, Listing } from '#contract/documents';
import { wholeNumber } from '#contract/format';
import { word } from '#contract/word';
import type { Core } from '../core';
import type { KnowledgeBase } from '../documents/knowledge-base';
import { folderShelf } from '../documents/shelves/folder-shelf';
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

/** A wait shorter than this is ordinary pacing. */
const toldWaitMs = 5000;

/** Brings the index up to date, and tells how far it is and what could not be listed. */
export async function updateIndex(base: KnowledgeBase, signal: AbortSignal): Promise<Listing> {
  const screen = process.stderr;
  const redraw = (line: string) => {
    if (!screen.isTTY) return;
    screen.cursorTo(0);
    screen.clearLine(1);
    screen.write(line);
  };
  let toldUntil = 0;
  function show({ done, toRead, wait }: IndexProgress) {
    if (wait && wait.until - Math.max(Date.now(), toldUntil) > toldWaitMs) {
      toldUntil = wait.until;
      redraw('');
      tell(describeWait(wait));
    }
    if (toRead) redraw(`Read ${wholeNumber(done)} of ${wholeNumber(toRead)} documents`);
  }
  const listing = await base.update(signal, show).finally(() => redraw(''));
  for (const gap of listing.gaps) tell(word(gap));
  return listing;
}
