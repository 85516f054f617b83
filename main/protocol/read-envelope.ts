import type { Envelope, Source } from '#contract/envelope';
import { limits } from '#contract/limits';
import { identifierOf, isList, isObject, isString, nestsWithin, objectOf } from './json-value';
import type { JsonObject } from './json-value';

interface Shape<Value> {
  name: string;
  fits: (value: unknown) => value is Value;
}

const text: Shape<string> = { name: 'text', fits: isString };
const list: Shape<unknown[]> = { name: 'a list', fits: isList };
const flag: Shape<boolean> = { name: 'true or false', fits: (value) => typeof value === 'boolean' };
const score: Shape<number> = {
  name: 'a number from 0 to 1',
  fits: (value): value is number => typeof value === 'number' && value >= 0 && value <= 1,
};
const labels: Shape<string[]> = {
  name: 'a list of labels',
  fits: (value) => isList(value) && value.every(isString),
};

const tellingKeys = [
  'source_documents',
  'confidence_score',
  'retrieval_confidence_score',
  'is_grounded',
];
const knownKeys = new Set([
  ...tellingKeys,
  'type',
  'self_confidence',
  'abstained',
  'abstention_reason',
  'filter_labels',
  'query_translation_status',
]);

/** Reads an object's values by shape. Null counts as not sent; a misfit is noted in `defects`. */
function fieldsOf(object: JsonObject, defects: string[], place = '') {
  return <Value>(key: string, shape: Shape<Value>): Value | undefined => {
    const value = object[key];
    if (shape.fits(value)) return value;
    if (value !== undefined && value !== null) defects.push(`${key}${place} is not ${shape.name}`);
    return undefined;
  };
}

const withoutUndefined = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

/** Both shapes of a source: flat, and a passage with the rest nested under `metadata`. */
function readSource(row: unknown, index: number, defects: string[]): Source[] {
  if (!isObject(row)) {
    defects.push(`source ${index + 1} is not an object`);
    return [];
  }
  const flat: JsonObject = { ...objectOf(row.metadata), ...row };
  const field = fieldsOf(flat, defects, ` of source ${index + 1}`);
  const allLabels = ['categoryLabels', 'serviceLabels', 'labels'].flatMap(
    (key) => field(key, labels) ?? [],
  );
  const category = [flat.categoryLabel].flat().filter(isString);
  return [
    withoutUndefined<Source>({
      id: identifierOf(flat.document_id ?? flat.file_id ?? flat.concept_id) ?? undefined,
      name: field('document_name', text) || field('file_name', text) || undefined,
      score: field('score', score),
      labels: [...new Set(allLabels.concat(category))],
      url: field('url', text) || undefined,
      passage: field('text', text) || undefined,
      concept: flat.source === 'okf-concept' || undefined,
    }),
  ];
}

function readEnvelope(sent: JsonObject): Envelope {
  const defects: string[] = [];
  const field = fieldsOf(sent, defects);
  const kept = Object.entries(sent).filter(([key, value]) => {
    if (nestsWithin(value, limits.nestingDepth)) return key !== 'ops';
    defects.push(`${key.slice(0, 60)} is nested more than ${limits.nestingDepth} deep`);
    return false;
  });
  const rows = field('source_documents', list) ?? [];
  return withoutUndefined<Envelope>({
    sources: rows.flatMap((row, index) => readSource(row, index, defects)),
    confidence: field('confidence_score', score),
    retrievalConfidence: field('retrieval_confidence_score', score),
    selfConfidence: sent.self_confidence === null ? null : field('self_confidence', score),
    grounded: field('is_grounded', flag),
    abstained: field('abstained', flag),
    abstentionReason: field('abstention_reason', text),
    filterLabels: field('filter_labels', labels),
    queryTranslationStatus: field('query_translation_status', text),
    otherKeys: Object.fromEntries(kept.filter(([key]) => !knownKeys.has(key))),
    defects,
    json: JSON.stringify(Object.fromEntries(kept)),
  });
}

const looksLikeEnvelope = (value: unknown): value is JsonObject =>
  isObject(value) && tellingKeys.some((key) => key in value);

/** The envelope that a payload carries, at its top level or under `metadata`. */
export function envelopeIn(payload: JsonObject): Envelope | undefined {
  const { metadata } = payload;
  if (looksLikeEnvelope(metadata)) {
    const beside = Object.entries(payload).filter(([key]) => knownKeys.has(key));
    return readEnvelope({ ...Object.fromEntries(beside), ...metadata });
  }
  return payload.type === 'metadata' || looksLikeEnvelope(payload)
    ? readEnvelope(payload)
    : undefined;
}
