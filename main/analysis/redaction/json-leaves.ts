import { unescapeJson } from './escapes';
import { fieldOf, fieldOfName, goesWhole, type Field } from './fields';
import { sliced, type MappedText } from './mapped-text';

/** A key, a string or a number of a JSON text. */
export interface Leaf {
  value: MappedText;
  field: Field;
  isNumber: boolean;
  /** Empty for a key itself. */
  key: string;
  parent: Container;
}

interface Container {
  /** The key that it stands under, and the latest key in it. A list's items share its key. */
  under: string;
  key: string;
  field: Field;
  /** Its `type` or `path`, or else that of the nearest object around it that has one. */
  tag: string;
}

function closingQuote(text: string, from: number): number {
  let index = from;
  while (index < text.length && text[index] !== '"') index += text[index] === '\\' ? 2 : 1;
  return Math.min(index, text.length);
}

/** Unlike a parser, it says where each leaf stands, and reads JSON that is cut off or broken. */
export function jsonLeaves(json: MappedText): Leaf[] {
  const leaves: Leaf[] = [];
  const around: Container[] = [];
  let parent: Container = { under: '', key: '', field: 'text', tag: '' };
  const token = /["{}[\]]|-?\d[\d.eE+-]*/g;
  const colon = /\s*:/y;

  for (let match = token.exec(json.text); match; match = token.exec(json.text)) {
    const { 0: sign, index } = match;
    const { key, field, tag } = parent;
    if (sign === '{' || sign === '[') {
      around.push(parent);
      parent = { under: key, key, field: fieldOf(key, '', field), tag };
    } else if (sign === '}' || sign === ']') {
      parent = around.pop() ?? parent;
    } else if (sign === '"') {
      const end = closingQuote(json.text, index + 1);
      const value = unescapeJson(sliced(json, index + 1, end));
      token.lastIndex = colon.lastIndex = end + 1;
      if (colon.test(json.text)) {
        parent.key = value.text;
        leaves.push({ value, field: fieldOfName(value.text), isNumber: false, key: '', parent });
      } else {
        if (key === 'type' || key === 'path') parent.tag = value.text;
        leaves.push({
          value,
          field: fieldOf(key, value.text, field),
          isNumber: false,
          key,
          parent,
        });
      }
    } else if (goesWhole(fieldOf(key, sign, field))) {
      // Any other number is a score, a count or a time.
      const value = sliced(json, index, index + sign.length);
      leaves.push({ value, field: fieldOf(key, sign, field), isNumber: true, key, parent });
    }
  }
  return leaves;
}
