import type { Listing, PassageHit } from '#contract/documents';
import { wholeNumber as spelled } from '#contract/format';
import { firstFew } from '#contract/phrase';
import { word } from '#contract/word';
import { concernsOf } from '../../documents/concerns';
import { documentJson, passageJson } from '../../documents/document-json';
import { whereLine } from '../../documents/where-line';
import { wantsJson, wholeNumber, type DefineCommand } from '../command';
import { updateIndex, withFolderOption, type FolderOption } from '../documents-target';
import { connectToTarget, withTargetOptions, type TargetOptions } from '../target';
import { print, printJson, tell } from '../terminal';

interface DocumentsOptions extends TargetOptions, FolderOption {
  search?: string;
  limit: number;
  clear?: true;
}

function printDocuments({ documents, categories }: Listing, asJson: boolean): void {
  const concerns = concernsOf(documents, categories);
  for (const document of documents) {
    const line = documentJson(document, concerns.get(document.id));
    if (asJson) {
      printJson(line);
      continue;
    }
    print([line.name, line.status, line.labels.join(', ')].filter(Boolean).join(' · '));
    const notes = new Set([line.unread, ...line.attention.map(({ message }) => message)]);
    for (const note of notes) if (note) print(`  ${note}`);
  }
  if (documents.length === 0) tell('There are no documents.');
}

function printPassages(hits: PassageHit[], { documents }: Listing, asJson: boolean): void {
  const byId = new Map(documents.map((document) => [document.id, document]));
  for (const hit of hits) {
    const document = byId.get(hit.documentId);
    if (!document) continue;
    if (asJson) printJson(passageJson(hit, document));
    else print(`${whereLine(document.name, hit.place, document.status)}\n  ${hit.text}`);
  }
  if (hits.length === 0) tell('No passage matches.');
  const unread = documents.filter(({ reading }) => reading !== 'read').map(({ name }) => name);
  if (unread.length > 0)
    tell(`Unread, and so not searched: ${firstFew(unread).map(word).join(', ')}.`);
}

export const documents: DefineCommand = (program, { core, signal }) => {
  withFolderOption(withTargetOptions(program.command('documents')))
    .description('list the knowledge base, or the passages that match a search')
    .option('--search <text>', 'words and figures that a passage must have')
    .option('--limit <count>', 'with --search: the most passages to print', wholeNumber, 200)
    .option('--clear', 'erase what the index holds of these documents')
    .action(async ({ search, limit, clear, documents: folder, ...target }: DocumentsOptions) => {
      const base =
        folder === undefined
          ? core().documents.ofConnection(await connectToTarget(core(), target))
          : core().documents.inFolder(folder);
      if (clear) {
        await core().documents.clear(base);
        tell('The index was cleared.');
        return;
      }
      const listing = await updateIndex(base, signal);
      if (search === undefined) {
        printDocuments(listing, wantsJson(program));
        return;
      }
      const hits = await base.search(search, { limit });
      printPassages(hits, listing, wantsJson(program));
      if (hits.length === limit)
        tell(`These are the best ${spelled(limit)}. Raise --limit for more.`);
    });
};
