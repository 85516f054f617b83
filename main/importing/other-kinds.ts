import { refuse } from '#contract/problem';
import { isList, objectOf, parseJson } from '../protocol/json-value';
import { readWholeBody } from '../protocol/read-whole-body';
import { bundleKind } from '../sessions/bundle/bundle-format';

type Guess = [kind: string, nextStep?: string];

const whatIsRead = 'The console imports HAR files, raw streams, cURL commands and its own bundles.';
const askAgain = 'It may have been cut off on the way: ask for it again.';
const asPlainText = 'Copy the stream or the command out of it, and paste that here.';
const forSuites = 'If it holds questions, import it under Suites.';
const copyAsCurl = 'Use “Copy as cURL” instead.';

function guessBinary({ ext, mime }: { ext: string; mime: string }): Guess {
  const format = ext.toUpperCase();
  if (/^(zip|gz|7z|rar|tar|tar\.gz|xz|bz2|zst)$/.test(ext)) {
    return [`an archive (${format})`, 'Unpack it, and import the files in it.'];
  }
  if (/^(image|video)\//.test(mime)) {
    const kind = mime.startsWith('image') ? 'an image' : 'a video';
    return [`${kind} (${format})`, 'Look the question up in Queries, or ask for a HAR file.'];
  }
  if (/^(pdf|docx|odt|rtf)$/.test(ext)) return [`a document (${format})`, asPlainText];
  if (/^(xlsx|ods)$/.test(ext)) return [`a spreadsheet (${format})`];
  return [`a file of type ${format}`];
}

function guessJson(text: string): Guess {
  const json = parseJson(text);
  if (json === undefined) {
    const kind = text.slice(0, 4096).includes(bundleKind) ? 'a bundle' : 'JSON';
    return [`${kind} that is damaged or incomplete`, askAgain];
  }
  const { constants, events, entries, info, item, messages } = objectOf(json);
  if (constants && events) {
    return ['a network log from chrome://net-export', 'Save a HAR file from the network tools.'];
  }
  if (info && item) return ['a Postman collection', 'Copy the request from Postman as cURL.'];
  if (isList(entries)) return ['a list of questions in JSON', forSuites];
  if (messages) return ['the body of a request, with no reply', 'Paste the whole cURL command.'];
  return ['JSON of another kind'];
}

function guessText(text: string): Guess {
  const head = text.slice(0, 4096);
  if (head.includes('\0')) {
    return [
      'binary data, or UTF-16 text with no byte-order mark',
      'If it is text, save it again as UTF-8.',
    ];
  }
  if (/^(\{|\[\s*["{[\d\]])/.test(head) || head.includes(bundleKind)) return guessJson(text);
  if (/^<(!doctype html|html|head|body)/i.test(head)) {
    const title = readWholeBody(head, false).error?.message;
    return [title ? `a web page, titled “${title}”` : 'a web page'];
  }
  if (head.startsWith('<')) return ['XML or HTML'];
  if (/\bfetch\(["']/.test(head)) return ['a request copied as JavaScript', copyAsCurl];
  if (/\bInvoke-(WebRequest|RestMethod)/.test(head)) {
    return ['a request copied as PowerShell', copyAsCurl];
  }
  if (/^[^\n]{0,80}\w[,;\t]"?\w[^\n]*\n[^\n]*[,;\t]/.test(head)) return ['a table', forSuites];
  return ['plain text with no frames in it'];
}

/** Says what a file that cannot be imported seems to be. */
export async function refuseOtherKind(
  name: string,
  firstBytes: Uint8Array,
  text: string,
): Promise<never> {
  if (!/\S/.test(text)) {
    refuse('file-empty', `${name} is empty.`, 'Save it again once the answer has ended.');
  }
  const { fileTypeFromBuffer } = await import('file-type');
  // UTF-16's byte-order mark is also how MPEG audio begins.
  const isUtf16 = firstBytes[0] === 0xff && firstBytes[1] === 0xfe;
  const binary = isUtf16 ? undefined : await fileTypeFromBuffer(firstBytes).catch(() => undefined);
  const [kind, nextStep = whatIsRead] = binary ? guessBinary(binary) : guessText(text.trimStart());
  refuse('other-kind-of-file', `${name} seems to be ${kind}.`, nextStep);
}
