import { mkdir, open, rm, writeFile } from 'node:fs/promises';
import { extname, join, parse } from 'node:path';
import { limits } from '#contract/limits';
import { ProblemError, problemOf, refuse } from '#contract/problem';
import { word } from '#contract/word';
import type { Connection } from '../deployment/connection';
import { isViewable, safeFileName } from './document-names';
import { boundedBody, refuseWebPage, requireSuccess, withinSeconds } from '../deployment/replies';

const downloadSeconds = 300;

/** Saves a source's document in `folder`, never over another file. */
export function downloadDocument(
  connection: Connection,
  fileId: string,
  suggestedName: string,
  folder: string,
): Promise<{ path: string; viewable: boolean }> {
  const url = `${connection.deployment.address}/api/files/${encodeURIComponent(fileId)}/download`;
  return withinSeconds(downloadSeconds, url, undefined, async (signal) => {
    if (/^\.{0,2}$/.test(fileId)) {
      refuse('no-document', 'This source names no document.', 'Look for it by its name instead.');
    }
    const response = await connection.fetchSignedIn(url, { signal });
    await requireSuccess(response);
    try {
      const name = safeFileName((await servedName(response)) ?? suggestedName);
      const isPage = response.headers.get('content-type')?.startsWith('text/html');
      if (
        isPage &&
        !response.headers.has('content-disposition') &&
        !/^\.html?$/i.test(extname(name))
      ) {
        refuseWebPage(response);
      }
      return { path: await saveBody(response, folder, name), viewable: isViewable(name) };
    } catch (error) {
      await response.body?.cancel().catch(() => undefined);
      if (error instanceof ProblemError) throw error;
      return refuse(
        'not-saved',
        `The document could not be saved (${word(problemOf(error).message)}).`,
        `Check that ${folder} can be written to and has space.`,
      );
    }
  });
}

async function servedName(response: Response) {
  const header = response.headers.get('content-disposition');
  if (header === null) return undefined;
  return (await import('content-disposition')).parse(header).parameters.filename;
}

async function saveBody(response: Response, folder: string, name: string) {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = await claimPath(folder, name);
  try {
    await writeFile(path, boundedBody(response, limits.importBytes));
    return path;
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

async function claimPath(folder: string, name: string) {
  const { name: stem, ext } = parse(name);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? name : `${stem} (${copy})${ext}`);
    try {
      await (await open(path, 'wx', 0o600)).close();
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
