import { definePhrases, type Phrase } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { isList, objectOf, parseJson } from '../protocol/json-value';
import { readWholeBody } from '../protocol/read-whole-body';
import { bundleKind } from '../sessions/bundle/bundle-format';

const says = definePhrases('other-kind', {
  empty: '{name} is empty.',
  saveAgain: 'Save it again once the answer has ended.',
  seems: '{name} seems to be {kind}.',
  archive: 'an archive ({format})',
  unpack: 'Unpack it, and import the files in it.',
  image: 'an image ({format})',
  video: 'a video ({format})',
  lookUp: 'Look the question up in Queries, or ask for a HAR file.',
  document: 'a document ({format})',
  spreadsheet: 'a spreadsheet ({format})',
  binary: 'a file of type {format}',
  netLog: 'a network log from chrome://net-export',
  saveHar: 'Save a HAR file from the network tools.',
  postman: 'a Postman collection',
  copyFromPostman: 'Copy the request from Postman as cURL.',
  questions: 'a list of questions in JSON',
  requestBody: 'the body of a request, with no reply',
  pasteCommand: 'Paste the whole cURL command.',
  otherJson: 'JSON of another kind',
  notText: 'binary data, or UTF-16 text with no byte-order mark',
  saveUtf8: 'If it is text, save it again as UTF-8.',
  titledPage: 'a web page, titled “{title}”',
  page: 'a web page',
  markup: 'XML or HTML',
  javaScript: 'a request copied as JavaScript',
  powerShell: 'a request copied as PowerShell',
  table: 'a table',
  plainText: 'plain text with no frames in it',
  damagedBundle: 'a bundle that is damaged or incomplete',
  damagedJson: 'JSON that is damaged or incomplete',
  whatIsRead: 'The console imports HAR files, raw streams, cURL commands and its own bundles.',
  askAgain: 'It may have been cut off on the way: ask for it again.',
  asPlainText: 'Copy the stream or the command out of it, and paste that here.',
  forSuites: 'If it holds questions, import it under Suites.',
  copyAsCurl: 'Use “Copy as cURL” instead.',
});

type Guess = [kind: Phrase, nextStep?: Phrase];

function guessBinary({ ext, mime }: { ext: string; mime: string }): Guess {
  const format = ext.toUpperCase();
  if (/^(zip|gz|7z|rar|tar|tar\.gz|xz|bz2|zst)$/.test(ext)) {
    return [says.archive({ format }), says.unpack];
  }
  if (/^(image|video)\//.test(mime)) {
    const kind = mime.startsWith('image') ? says.image({ format }) : says.video({ format });
    return [kind, says.lookUp];
  }
  if (/^(pdf|docx|odt|rtf)$/.test(ext)) return [says.document({ format }), says.asPlainText];
  if (/^(xlsx|ods)$/.test(ext)) return [says.spreadsheet({ format })];
  return [says.binary({ format })];
}

function guessJson(text: string): Guess {
  const json = parseJson(text);
  if (json === undefined) {
    const kind = text.slice(0, 4096).includes(bundleKind) ? says.damagedBundle : says.damagedJson;
    return [kind, says.askAgain];
  }
  const { constants, events, entries, info, item, messages } = objectOf(json);
  if (constants && events) {
    return [says.netLog, says.saveHar];
  }
  if (info && item) return [says.postman, says.copyFromPostman];
  if (isList(entries)) return [says.questions, says.forSuites];
  if (messages) return [says.requestBody, says.pasteCommand];
  return [says.otherJson];
}

function guessText(text: string): Guess {
  const head = text.slice(0, 4096);
  if (head.includes('\0')) {
    return [says.notText, says.saveUtf8];
  }
  if (/^(\{|\[\s*["{[\d\]])/.test(head) || head.includes(bundleKind)) return guessJson(text);
  if (/^<(!doctype html|html|head|body)/i.test(head)) {
    const title = readWholeBody(head, false).error?.message;
    return [title ? says.titledPage({ title }) : says.page];
  }
  if (head.startsWith('<')) return [says.markup];
  if (/\bfetch\(["']/.test(head)) return [says.javaScript, says.copyAsCurl];
  if (/\bInvoke-(WebRequest|RestMethod)/.test(head)) {
    return [says.powerShell, says.copyAsCurl];
  }
  if (/^[^\n]{0,80}\w[,;\t]"?\w[^\n]*\n[^\n]*[,;\t]/.test(head))
    return [says.table, says.forSuites];
  return [says.plainText];
}

/** Says what a file that cannot be imported seems to be. */
export async function refuseOtherKind(
  name: string,
  firstBytes: Uint8Array,
  text: string,
): Promise<never> {
  if (!/\S/.test(text)) {
    refuse('file-empty', says.empty({ name }), says.saveAgain);
  }
  const { fileTypeFromBuffer } = await import('file-type');
  // UTF-16's byte-order mark is also how MPEG audio begins.
  const isUtf16 = firstBytes[0] === 0xff && firstBytes[1] === 0xfe;
  const binary = isUtf16 ? undefined : await fileTypeFromBuffer(firstBytes).catch(() => undefined);
  const [kind, nextStep = says.whatIsRead] = binary
    ? guessBinary(binary)
    : guessText(text.trimStart());
  refuse('other-kind-of-file', says.seems({ name, kind }), nextStep);
}
