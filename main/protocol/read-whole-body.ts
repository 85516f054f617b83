import { identifierOf, isList, isObject, isString, parseJson } from './json-value';
import type { JsonObject } from './json-value';
import { envelopeIn } from './read-envelope';
import { textOfChoices, withTokenLimit } from './read-payload';
import type { Meaning } from './read-payload';
import { excerpt, readServerError } from './server-error';

export const webPageCode = 'WEB_PAGE';

const failure = (error: Meaning['error']): Meaning => ({ kind: 'error', text: '', error });

function readAnswer(body: JsonObject): Meaning | null {
  const text = isList(body.choices) ? (textOfChoices(body.choices) ?? '') : body.response;
  if (!isString(text)) return null;
  // The backend's own record of a query has the reply's shape, under its database key.
  const key = identifierOf(body._key);
  const queryId = identifierOf(body.queryId) ?? key;
  const envelope = envelopeIn(body);
  return { kind: 'text', text, envelope, dialect: 'json', queryId, ...(key && { stored: true }) };
}

/** Reads a reply that is no event stream: an answer in JSON, an error, or a web page. */
export function readWholeBody(raw: string, refused: boolean): Meaning {
  const text = raw.trim();
  if (text.startsWith('<')) {
    const title = /<title>([^<]*)/i.exec(text)?.[1] ?? '';
    return failure({ code: webPageCode, message: excerpt(title) });
  }
  const body = parseJson(text);
  if (body === undefined) {
    const unfinished = !refused && text.startsWith('{');
    return unfinished
      ? { kind: 'partial', text: '' }
      : failure({ code: null, message: excerpt(text) });
  }
  if (!isObject(body)) return { kind: 'unknown', text: '' };
  const answer = refused ? null : readAnswer(body);
  if (answer) return withTokenLimit(answer, body);
  const error = readServerError(body);
  return error.code || error.message ? failure(error) : { kind: 'unknown', text: '' };
}
