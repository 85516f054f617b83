import { definePhrases, type Words } from '#contract/phrase';
import { problemOf } from '#contract/problem';

const says = definePhrases('file', {
  missing: 'it, or its folder, does not exist',
  forbidden: 'you do not have permission',
  readOnly: 'its disk is read-only',
  full: 'the disk is full',
  folder: 'it is a folder',
  notFolder: 'a part of its path is a file, not a folder',
  tooLong: 'its name is too long',
  busy: 'another program has it open',
});

const reasons = new Map([
  ['ENOENT', says.missing],
  ['EACCES', says.forbidden],
  ['EPERM', says.forbidden],
  ['EROFS', says.readOnly],
  ['ENOSPC', says.full],
  ['EDQUOT', says.full],
  ['EFBIG', says.full],
  ['EISDIR', says.folder],
  ['ENOTDIR', says.notFolder],
  ['ENAMETOOLONG', says.tooLong],
  ['EBUSY', says.busy],
]);

/** Why the system refused a file, as the end of a sentence. */
export const whyFileFailed = (error: unknown): Words =>
  reasons.get((error as NodeJS.ErrnoException | null)?.code ?? '') ?? problemOf(error).message;
