import { parseArgs } from 'node:util';
import { curlStart } from '#contract/importing';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { RecordedRequest } from '#contract/recording';
import { isChatAddress, readChatRequest, type Asked } from '../../protocol/chat-request';
import { isString, parseJson } from '../../protocol/json-value';
import { headerOfLine, safeRequest } from '../../protocol/drop-credentials';
import { splitCommands } from './split-command';

const says = definePhrases('curl-import', {
  tooLong: 'The cURL command is longer than 1 MiB.',
  bodyElsewhere:
    'The cURL command takes its body from a file or a variable, which the console does not read.',
  putJson: 'Put the JSON itself after -d.',
  curled:
    'The cURL command cannot be read: a mail or word processor seems to have curled its quotes.',
  askPlain: 'Ask for it as a text file, or make its quotes and dashes plain again.',
  notJson: 'The body of the cURL command is not JSON: it may be cut off, or have lost its quotes.',
  noQuestion: 'The cURL command sends no chat question.',
  copyAgain: 'In the browser’s network tools, copy the POST request named “stream” as cURL.',
});

const longestCommand = 1024 * 1024;
/** `parseArgs` takes quadratic time, and the words after these are no longer the command's. */
const mostWords = 1000;

const bodyFlags = ['data', 'data-raw', 'data-binary', 'data-ascii', 'json'];

/** Flags whose value must not be taken for the address. Only headers, body and address are read. */
const options = Object.fromEntries(
  Object.entries({
    data: 'd',
    'data-raw': null,
    'data-binary': null,
    'data-ascii': null,
    json: null,
    url: null,
    header: 'H',
    request: 'X',
    cookie: 'b',
    user: 'u',
    proxy: 'x',
    referer: 'e',
    'user-agent': 'A',
    output: 'o',
  }).map(([flag, short]) => [
    flag,
    { type: 'string', multiple: true, ...(short && { short }) } as const,
  ]),
);

function requestOf(args: string[]): RecordedRequest {
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const valuesOf = (...flags: string[]) =>
    flags.flatMap<unknown>((flag) => values[flag]).filter(isString);
  const words = [...valuesOf('url'), ...positionals];
  const url = words.find(isChatAddress) ?? words.find((word) => /^https?:\/\//i.test(word)) ?? '';
  const body = valuesOf(...bodyFlags).join('&');
  // Mail and web pages put in no-break spaces, which JSON allows only within its strings.
  const mended = parseJson(body) === undefined ? body.replaceAll('\u00a0', ' ') : body;
  return safeRequest(url, valuesOf('header').flatMap(headerOfLine), mended);
}

function requestsIn(text: string): RecordedRequest[] {
  const start = curlStart.exec(text);
  if (!start) return [];
  const command = text.slice(start.index + start[0].length);
  if (command.length > longestCommand) {
    refuse('curl-too-long', says.tooLong, says.copyAgain);
  }
  return splitCommands(command.replace(/\r\n?/g, '\n'))
    .filter((words) => words.some((word) => isChatAddress(word) || word.includes('messages')))
    .map((words) => requestOf(words.slice(0, mostWords)));
}

/** The request of the cURL command that stands above a reply in a copy of a terminal, if any. */
export function requestAbove(text: string): RecordedRequest | null {
  try {
    return requestsIn(text).findLast(readChatRequest) ?? null;
  } catch {
    return null;
  }
}

/** What a cURL command asks. Of several, as from “Copy all as cURL”, the last question counts. */
export function readCurl(text: string): Asked {
  const requests = requestsIn(text);
  const asked = requests.map(readChatRequest).findLast((each) => each !== null);
  if (asked) return asked;

  const { url = '', body = '' } = requests.findLast(({ url }) => isChatAddress(url)) ?? {};
  if (/^(@|\$\w)/.test(body)) {
    refuse('curl-body-elsewhere', says.bodyElsewhere, says.putJson);
  }
  if (/[‘’“”–]/.test(text) && parseJson(body) === undefined && /\/(chatqna|queries)/.test(text)) {
    refuse('curl-damaged', says.curled, says.askPlain);
  }
  if (url && body && parseJson(body) === undefined) {
    refuse('curl-damaged', says.notJson, says.copyAgain);
  }
  return refuse('curl-without-question', says.noQuestion, says.copyAgain);
}
