const simpleEscapes: Record<string, string> = {
  '\\\\': '\\',
  "\\'": "'",
  '\\"': '"',
  '\\n': '\n',
  '\\r': '\r',
  '\\t': '\t',
};

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** What stands between the quotes; null where the closing one is missing or escaped. */
function contentOf(literal: string): string | null {
  const last = literal.length - 1;
  if (last < 1 || literal[last] !== literal[0]) return null;
  let backslashes = 0;
  while (literal[last - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 0 ? literal.slice(1, last) : null;
}

function hexEscapesAsUtf8(escapes: string): string {
  const bytes = new Uint8Array(escapes.length / 4);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = parseInt(escapes.slice(index * 4 + 2, index * 4 + 4), 16);
  }
  return utf8.decode(bytes);
}

/**
 * Reads `b'caf\xc3\xa9'`. Bare quotes, raw UTF-8 and unknown escapes stand for themselves,
 * since OPEA wraps a guardrail's refusal in `b'…'` without escaping it.
 */
export function readBytesLiteral(literal: string): string | null {
  const content = contentOf(literal.slice(1));
  if (!content?.includes('\\')) return content;
  return content.replace(
    /\\[\\'"nrt]|(?:\\x[\da-fA-F]{2})+/g,
    (escape) => simpleEscapes[escape] ?? hexEscapesAsUtf8(escape),
  );
}

/** Reads `'caf\xe9'`, where an escape is a code point. */
export function readStringLiteral(literal: string): string | null {
  return (
    contentOf(literal)?.replace(
      /\\(?:[\\'"nrt]|x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4})/g,
      (escape) => simpleEscapes[escape] ?? String.fromCodePoint(parseInt(escape.slice(2), 16)),
    ) ?? null
  );
}
