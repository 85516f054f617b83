import type { RecordedRequest } from '#contract/recording';

const quoted = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** Headers that curl works out by itself, HTTP/2 pseudo-headers, and credentials. */
const leftOut = /^(?::|(?:host|content-length|connection|accept-encoding|authorization|cookie)$)/;

/** A command for a POSIX shell that sends the request again, with `$TOKEN` for the token. */
export function curlCommand(request: RecordedRequest, options: { withToken: boolean }): string {
  const headers = Object.entries(request.headers)
    .filter(([name]) => !leftOut.test(name))
    // After `-H`, a leading @ would make curl read a file and send it.
    .filter(([name]) => !name.startsWith('@'))
    .map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`);
  return [
    `curl -N --url ${quoted(request.url)}`,
    ...headers,
    ...(options.withToken ? ['-H "authorization: Bearer $TOKEN"'] : []),
    `--data-raw ${quoted(request.body)}`,
  ].join(' \\\n  ');
}
