import type { Frame } from '#contract/frame';
import { identifierOf, isList, isString, objectOf } from './json-value';
import type { JsonObject } from './json-value';

export type ServerError = NonNullable<Frame['error']>;

/** The one error after which the backend carries on, with the English text. */
export const translationFailedCode = 'TRANSLATION_FAILED';

const excerptLength = 200;

/** A server's words as one short line, fit to stand in a sentence or a terminal. */
export function excerpt(text: string): string {
  const line = text
    .trim()
    .slice(0, excerptLength + 1)
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return (line.length > excerptLength ? `${line.slice(0, excerptLength)}…` : line).toWellFormed();
}

/** Reads the error objects of the backend, FastAPI, Kong and model servers. */
export function readServerError(body: JsonObject): ServerError {
  const { error, detail } = body;
  const inner = objectOf(isList(detail) ? detail[0] : (detail ?? error));
  const code = identifierOf(body.code ?? inner.code ?? inner.error) ?? identifierOf(error);
  const message = [body.message, inner.message, inner.msg, detail, error].find(isString);
  return { code: code && excerpt(code), message: excerpt(message ?? '') };
}
