import { statSync, type BigIntStats } from 'node:fs';

/** Undefined for a path that cannot be reached, for whatever reason. */
export function fileStatus(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Under any spelling, and through any link. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [fileStatus(a), fileStatus(b)];
  return first?.isFile() === true && first.dev === second?.dev && first.ino === second.ino;
}
