import type { Dialect, Frame } from '#contract/frame';
import { identifierOf, isList, isObject, isString, objectOf, parseJson } from './json-value';
import type { JsonObject } from './json-value';
import { readBytesLiteral, readStringLiteral } from './python-literal';
import { envelopeIn } from './read-envelope';
import { readServerError, translationFailedCode } from './server-error';

/** What a frame's payload means. `dialect` is set where the payload gives it away. */
export interface Meaning extends Omit<Frame, 'atMs' | 'raw'> {
  dialect?: Dialect;
  queryId?: string | null;
  stored?: true;
}

const undecodable: Meaning = { kind: 'undecodable', text: '' };
const translationFailure = { code: translationFailedCode, message: 'Translation failed' };

const textual = (kind: 'text' | 'translation', text: unknown, dialect: Dialect): Meaning =>
  isString(text) ? { kind, text, dialect } : undecodable;

function readTyped(payload: JsonObject): Meaning | null {
  switch (payload.type) {
    case 'chunk':
      return textual('text', payload.content, 'backend');
    case 'translation':
      return textual('translation', payload.content, 'backend');
    case 'translated_answer':
      return textual('translation', payload.text, 'bytes');
    case 'translation_unavailable':
      return { kind: 'error', text: '', error: translationFailure };
    case 'error':
      return { kind: 'error', text: '', error: readServerError(payload), dialect: 'backend' };
    case 'done':
      return {
        kind: 'end',
        text: '',
        dialect: 'backend',
        queryId: identifierOf(payload.queryId),
        error: payload.translationFailed === true ? translationFailure : undefined,
      };
    default:
      return null;
  }
}

/** LangChain's patches hold each token twice, and timestamps too: only one path is the answer. */
const carriesToken = ({ path, value }: JsonObject) =>
  isString(value) &&
  (path === undefined || (isString(path) && path.endsWith('/streamed_output_str/-')));

function readOps(ops: unknown[], payload: JsonObject): Meaning {
  const tokens = ops.filter(isObject).filter(carriesToken);
  const text = tokens.map((op) => op.value).join('');
  const envelope = envelopeIn(payload);
  if (envelope) return { kind: 'envelope', text, envelope, dialect: 'ops' };
  return { kind: tokens.length > 0 ? 'text' : 'unknown', text, dialect: 'ops' };
}

/** The text of an OpenAI chunk or completion. */
export function textOfChoices(choices: unknown[]): string | undefined {
  const { delta, message, text } = objectOf(choices[0]);
  return [objectOf(delta).content, objectOf(message).content, text].find(isString);
}

/** OpenAI's formats give the reason in a choice; a gateway may pass it on beside the text. */
export const withTokenLimit = (
  meaning: Meaning,
  { choices, finish_reason }: JsonObject,
): Meaning =>
  (isList(choices) ? objectOf(choices[0]).finish_reason : finish_reason) === 'length'
    ? { ...meaning, outOfTokens: true }
    : meaning;

const readJson = (payload: unknown): Meaning =>
  isObject(payload) ? withTokenLimit(readObject(payload), payload) : undecodable;

function readObject(payload: JsonObject): Meaning {
  const typed = readTyped(payload);
  if (typed) return typed;
  if (isList(payload.ops)) return readOps(payload.ops, payload);
  if (isList(payload.choices)) {
    const text = textOfChoices(payload.choices);
    return { kind: text === undefined ? 'unknown' : 'text', text: text ?? '', dialect: 'openai' };
  }
  if (isString(payload.type) && payload.type !== 'metadata' && payload.object !== 'error') {
    return { kind: 'unknown', text: '' };
  }
  const envelope = envelopeIn(payload);
  if (envelope) return { kind: 'envelope', text: '', envelope };
  if (payload.error || payload.object === 'error') {
    return { kind: 'error', text: '', error: readServerError(payload) };
  }
  return undecodable;
}

const isQuote = (character: string | undefined) => character === "'" || character === '"';

/** Most frames are a backend's chunk with no escape in it, and parsing them is a quarter of a turn's cost. */
const plainChunk = /^\{"type":"chunk","content":"([^"\\\p{Cc}]*)"\}$/u;

/** Reads what follows `data:`, in any dialect. */
export function readPayload(raw: string): Meaning {
  const plainText = plainChunk.exec(raw)?.[1];
  if (plainText !== undefined) return textual('text', plainText, 'backend');
  const payload = raw.trim();
  if (payload.startsWith('{')) return readJson(parseJson(payload));
  // A bytes literal is never looked into, so that a model's words cannot forge an envelope or an end.
  if (payload.startsWith('b') && isQuote(payload[1])) {
    return textual('text', readBytesLiteral(payload), 'bytes');
  }
  if (isQuote(payload[0])) return readJson(parseJson(readStringLiteral(payload) ?? ''));
  if (payload === '[DONE]') return { kind: 'end', text: '' };
  return payload === '' ? { kind: 'unknown', text: '' } : undecodable;
}
