import { sentences, type Words } from '#contract/phrase';
import type { Problem } from '#contract/problem';
import { word } from '#contract/word';

/** Text from a server must not move the cursor, retitle the terminal or hide what came before. */
export const printable = (text: string) =>
  text.replaceAll('\r\n', '\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');

export const write = (text: string) => void process.stdout.write(printable(text));

export const print = (line = '') => write(`${line}\n`);

/** JSON leaves the C1 controls unescaped, and terminals obey some of them. */
export const printJson = (value: unknown) =>
  print(
    JSON.stringify(value).replace(
      /\p{Cc}/gu,
      (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  );

/** For the person, not the pipeline: it goes to standard error. */
export const tell = (line: Words) => void process.stderr.write(`${printable(word(line))}\n`);

export const tellProblem = ({ message, nextStep }: Problem) => tell(sentences(message, nextStep));

export const flushOutput = () =>
  Promise.all(
    [process.stdout, process.stderr].map(
      (stream) => new Promise((flushed) => stream.write('', flushed)),
    ),
  );
