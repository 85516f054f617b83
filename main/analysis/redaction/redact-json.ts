import { parseJson } from '../../protocol/json-value';
import { jsonLeaves, type Leaf } from './json-leaves';
import { edited, unmapped, type Edit } from './mapped-text';
import { maskEdits, type Redactor } from './redactor';

export function leafEdits({ value, field, isNumber }: Leaf, redactor: Redactor): Edit[] {
  const edits = maskEdits(value, redactor.find(value.text, field));
  return isNumber ? edits.map((edit) => ({ ...edit, text: `"${edit.text}"` })) : edits;
}

function redactJson(json: string, redactor: Redactor): string {
  const source = unmapped(json);
  const edits = jsonLeaves(source).flatMap((leaf) => leafEdits(leaf, redactor));
  return edited(source, edits).text;
}

/** JSON keeps its spelling and stays valid. Anything else is taken as text. */
export const redactBody = (body: string, redactor: Redactor) =>
  parseJson(body) === undefined ? redactor.text(body) : redactJson(body, redactor);

/** Any JSON value, such as headers or a trace, in the same shape. */
export const redactValue = <Value extends object>(value: Value, redactor: Redactor) =>
  JSON.parse(redactJson(JSON.stringify(value), redactor)) as Value;
