export type JsonObject = Record<string, unknown>;

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export const isString = (value: unknown) => typeof value === 'string';

export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** An id or a code, which servers send as a string or as a number. */
export const identifierOf = (value: unknown) =>
  (isString(value) && value !== '') || typeof value === 'number' ? String(value) : null;

/** Looks no deeper than `depth`, so that hostile nesting cannot overflow the stack. */
export function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}
