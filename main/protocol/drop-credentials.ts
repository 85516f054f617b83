import type { RecordedRequest } from '#contract/recording';
import { withoutCredentials } from './credential-headers';

type HeaderList = (readonly [name: string, value: string])[];

const addressHeaders = new Set(['referer', 'location', 'content-location', 'x-original-url']);
const credentialValue = /\b(?:bearer|basic) +[\w+/.=-]{8}|\beyJ[\w-]{8}/i;

/** A JSON member that holds a credential. `sessionId` and `max_tokens` are none. */
const credentialMember =
  /("[\w-]{0,40}(?:token|password|secret|api[_-]?key|authorization|cookies?|jwt)"\s*:\s*)"[^"\\]*(?:\\.[^"\\]*){0,1000}"/gi;

/** No chat route reads its query, and a credential there can have any name, so all of it goes. */
export const bareAddress = (address: string) =>
  address.replace(/[?#;].*/s, '').replace(/^([a-z]+:\/\/)[^/]*@/i, '$1');

/** Someone else's headers, as they may be stored. */
export const safeHeaders = (headers: HeaderList): Record<string, string> =>
  withoutCredentials(
    headers
      // HTTP/2's `:path` repeats the query.
      .filter(([name]) => !name.startsWith(':'))
      .map(([name, value]): [string, string] => [
        name,
        addressHeaders.has(name.toLowerCase()) ? bareAddress(value) : value,
      ])
      .filter(([, value]) => !credentialValue.test(value)),
  );

/** Someone else's request, as it may be stored. */
export const safeRequest = (url: string, headers: HeaderList, body: string): RecordedRequest => ({
  url: bareAddress(url),
  headers: safeHeaders(headers),
  body: body.replace(credentialMember, '$1""'),
});

/** `Name: value`, as cURL takes and prints headers. */
export function headerOfLine(line: string): HeaderList {
  const [, name, value = ''] = /^([\w-]+):(.*)/s.exec(line.trim()) ?? [];
  return name ? [[name, value.trim()]] : [];
}
