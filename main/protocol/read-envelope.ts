import type { Envelope, Source } from '#contract/envelope';
import { limits } from '#contract/limits';
import { definePhrases, type Words } from '#contract/phrase';
import { identifierOf, isList, isObject, isString, nestsWithin, objectOf } from './json-value';
import type { JsonObject } from './json-value';

const says = definePhrases('defect', {
  notText: '{key} is not text',
  notList: '{key} is not a list',
  notFlag: '{key} is not true or false',
  notNumber: '{key} is not a number',
  notLabels: '{key} is not a list of labels',
  ofSource: '{key} of source {position}',
  notObject: 'source {position} is not an object',
  tooDeep: '{key} is nested more than {depth} deep',
});

interface Shape<Value> {
  misfit: (values: { key: Words }) => Words;
  fits: (value: unknown) => value is Value;
}

const text: Shape<string> = { misfit: says.notText, fits: isString };
const list: Shape<unknown[]> = { misfit: says.notList, fits: isList };
const flag: Shape<boolean> = { misfit: says.notFlag, fits: (value) => typeof value === 'boolean' };
/** Any number: a reranker that is not calibrated gives scores outside 0 to 1. */
const score: Shape<number> = {
  misfit: says.notNumber,
  fits: (value): value is number => Number.isFinite(value),
};
const labels: Shape<string[]> = {
  misfit: says.notLabels,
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
function fieldsOf(object: JsonObject, defects: Words[], position?: number) {
  return <Value>(key: string, shape: Shape<Value>): Value | undefined => {
    const value = object[key];
    if (shape.fits(value)) return value;
    if (value === undefined || value === null) return undefined;
    defects.push(shape.misfit({ key: position ? says.ofSource({ key, position }) : key }));
    return undefined;
  };
}

const withoutUndefined = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;

/** Both shapes of a source: flat, and a passage with the rest nested under `metadata`. */
function readSource(row: unknown, index: number, defects: Words[]): Source[] {
  if (!isObject(row)) {
    defects.push(says.notObject({ position: index + 1 }));
    return [];
  }
  const flat: JsonObject = { ...objectOf(row.metadata), ...row };
  const field = fieldsOf(flat, defects, index + 1);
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
      repoId: identifierOf(flat.repo_id) ?? undefined,
    }),
  ];
}

function readEnvelope(sent: JsonObject): Envelope {
  const defects: Words[] = [];
  const field = fieldsOf(sent, defects);
  const kept = Object.entries(sent).filter(([key, value]) => {
    if (nestsWithin(value, limits.nestingDepth)) return key !== 'ops';
    defects.push(says.tooDeep({ key: key.slice(0, 60), depth: limits.nestingDepth }));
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
