// What a process and all its descendants use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;

const read = (pid: string, file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');

/** The fields after the name, which may itself hold spaces: state, parent and so on. */
const statOf = (pid: string) => read(pid, 'stat').split(') ').at(-1).split(' ');

function treeOf(root: number): string[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      try {
        return [{ pid, parent: statOf(pid)[1] }];
      } catch {
        // It ended meanwhile.
        return [];
      }
    });
  const tree = [String(root)];
  for (const member of tree) {
    tree.push(...parents.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  }
  return tree;
}

const sumOver = (root: number, figure: (pid: string) => number) =>
  treeOf(root).reduce((sum, pid) => sum + figure(pid), 0);

export const pssMebibytes = (root: number) =>
  sumOver(root, (pid) => Number(/^Pss: +(\d+)/m.exec(read(pid, 'smaps_rollup'))[1])) / 1024;

export const cpuSeconds = (root: number) =>
  sumOver(root, (pid) => {
    const [user, system] = statOf(pid).slice(11);
    return Number(user) + Number(system);
  }) / TICKS_PER_SECOND;
