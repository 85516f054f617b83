import type { Span } from '#contract/finding';
import { hasOtherScript, mainScript, scriptRuns, type Script } from './scripts';

type Run = ReturnType<typeof scriptRuns>[number];

/** With no spaces between words, or with endings that are joined to foreign names. */
const joinsNames: Script[] = ['Han', 'Kana', 'Hangul', 'Thai', 'Bengali', 'Devanagari', 'Ethiopic'];
const eastAsian: Script[] = ['Han', 'Kana', 'Hangul'];
/** Arabic joins up to three letters of particles to a name, and Russian as many of an ending. */
const longestAffix = 3;

const touch = (a: Run | undefined, b: Run | undefined) =>
  a && b && a.index + a.run.length === b.index;

function isStray(stray: Run, hosts: Run[], script: Script): boolean {
  if (stray.script !== 'Latin')
    return !(eastAsian.includes(script) && eastAsian.includes(stray.script));
  if (joinsNames.includes(script) || /\p{Lu}/u.test(stray.run)) return false;
  return hosts.length === 2 || hosts.some(({ run }) => run.length > longestAffix);
}

/** Words in which letters of another script stand among the answer's own. */
export function strayScriptIn(text: string): Span[] {
  if (!hasOtherScript(text)) return [];
  const script = mainScript(text);
  return [...text.matchAll(/.+/g)].flatMap(({ 0: line, index: offset }) => {
    // A line in another language has rules of its own.
    if (!hasOtherScript(line) || mainScript(line) !== script) return [];
    return scriptRuns(line).flatMap((run, position, runs) => {
      const [before, after] = [runs[position - 1], runs[position + 1]];
      const hosts = [touch(before, run) && before, touch(run, after) && after].filter(
        (host): host is Run => !!host && host.script === script,
      );
      if (run.script === script || hosts.length === 0 || !isStray(run, hosts, script)) return [];
      const word = joinsNames.includes(script) ? [run] : [run, ...hosts];
      return word.map(({ index, run }) => ({
        start: offset + index,
        end: offset + index + run.length,
      }));
    });
  });
}
