const escapes: Partial<Record<string, string>> = {
  '\\': '\\\\',
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
};

const hex = (character: string, digits: number) =>
  character.charCodeAt(0).toString(16).padStart(digits, '0');

/** Python's `repr(text.encode())`. */
export function bytesLiteral(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = Buffer.from(text)
    .toString('latin1')
    .replace(/\\|[^ -~]/g, (byte) => escapes[byte] ?? `\\x${hex(byte, 2)}`)
    .replaceAll(quote, `\\${quote}`);
  return `b${quote}${escaped}${quote}`;
}

/** Python's `repr` of a list of plain words. */
export const pythonList = (items: string[]) => `[${items.map((item) => `'${item}'`).join(', ')}]`;

/** Python's `json.dumps(value)`: a space after each separator, and ASCII only. */
export const pythonJson = (value: object): string =>
  JSON.stringify(value, null, 1)
    .replace(/,\n */g, ', ')
    .replace(/\n */g, '')
    .replace(/[^ -~]/g, (character) => `\\u${hex(character, 4)}`);
