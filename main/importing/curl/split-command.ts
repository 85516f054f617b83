import { parse } from 'shell-quote';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';

const isForCmd = (command: string) => /\s\^"|\s\^[ \t]*\n|"\{\\"|"\^\{/.test(command);

const says = definePhrases('curl-words', {
  lostLetters:
    'The browser left the accented and non-Latin letters out of this cURL command for cmd.',
  useBash: 'Use “Copy as cURL (bash)” instead, or save a HAR file.',
  leftOpen: 'The cURL command cannot be split into its words: a variable or a quote is left open.',
  copyWhole: 'Copy the whole command again.',
});

/** Chrome writes a blank after the caret in place of each letter that is not ASCII. */
function requireAllLetters(command: string): void {
  const body = /--data[\w-]* \^"(.*)\^"/.exec(command)?.[1] ?? '';
  if (!/\^ (?! *-{1,2}\w)/.test(body.replaceAll('^^', ''))) return;
  refuse('curl-lost-letters', says.lostLetters, says.useBash);
}

/** With cmd's carets gone, and `$` made plain, its quoting is that of a POSIX shell. */
const cmdAsPosix = (command: string) =>
  command
    .replace(/\^(?:[ \t]*\n(\n?)|(.))/gs, (_all, blankLine?: string, escaped?: string) => {
      return escaped ?? (blankLine || ' ');
    })
    .replace(/\\.|\$/gs, (found) => ({ $: '\\$', '\\`': '`' })[found] ?? found);

function shellWords(command: string) {
  try {
    return parse(command, (variable) => `$${variable}`);
  } catch {
    return refuse('curl-damaged', says.leftOpen, says.copyWhole);
  }
}

/** The words of each command in a text for bash, cmd or PowerShell. Nothing is run or expanded. */
export function splitCommands(text: string): string[][] {
  const forCmd = isForCmd(text) && !/\s\$?'/.test(text.split('"', 1)[0] ?? '');
  if (forCmd) requireAllLetters(text);
  const posix = (forCmd ? cmdAsPosix(text) : text).replace(/[\\`][ \t]*\n/g, ' ');

  const commands: string[][] = [[]];
  for (const entry of shellWords(posix)) {
    const word = typeof entry === 'string' ? entry : 'pattern' in entry ? entry.pattern : null;
    if (word !== null && /^curl(\.exe)?$/i.test(word)) commands.push([]);
    // A command that was joined into one line has `\ ` before its flags.
    else if (word?.trim()) commands.at(-1)?.push(word.trim());
  }
  return commands;
}
