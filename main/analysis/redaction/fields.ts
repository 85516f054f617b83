/**
 * What a JSON key or a header name says about its value. A `token`, a `user` and a `contact` go
 * whole. A `reference` is an engineer's id or figure, whose digits stay. `syntax` is never touched.
 */
export type Field = 'token' | 'user' | 'contact' | 'reference' | 'syntax' | 'text';

const names: [Field, RegExp][] = [
  [
    'token',
    /(?:^|access|refresh|id|auth|api|session)token$|(?:password|secret|apikey|authorization|cookie|jwt)$/,
  ],
  [
    'user',
    /^(?:x(?:forwarded|remote))?(?:user|enduser|citizen|sub|uid)$|(?:user|citizen|consumer)(?:id|key|name|hash)$/,
  ],
  [
    'contact',
    /(?:sessionid|email|phone|phonenumber|msisdn|nationalid|dateofbirth|birthdate|^dob|forwardedfor|realip|clientip|clientaddress)$/,
  ],
  [
    'reference',
    /^(?:id|key|traceparent|etag|created|contentlength|useragent|xratelimitreset)$|(?:(?:document|file|concept|chunk|query|trace|span|parent|request)ids?|(?:document|file)name|timestamp|fingerprint)$/,
  ],
];

const syntaxKey = /^(?:type|role|op|object|language|code|state|tone|source|foundBy)$/;

function fieldOfKey(key: string): Field {
  const name = key
    .slice(-60)
    .replace(/[\W_]+/g, '')
    .toLowerCase();
  return names.find(([, pattern]) => pattern.test(name))?.[0] ?? 'text';
}

export const goesWhole = (field: Field) => ['token', 'user', 'contact'].includes(field);

/** `within` is the field of the object around it: all that is inside a user is theirs. */
export function fieldOf(key: string, value: string, within: Field): Field {
  if (goesWhole(within)) return within;
  if (syntaxKey.test(key) && /^[a-z._-]{1,40}$/i.test(value)) return 'syntax';
  if (key === 'path' && /^\/(?:logs|streamed_output|final_output)[\w/:-]*$/.test(value)) {
    return 'syntax';
  }
  return fieldOfKey(key);
}

/** Marked words must not rename the keys that the protocol is read by. */
export const fieldOfName = (name: string): Field =>
  /^[a-z_][a-zA-Z_.-]*$/.test(name) ? 'syntax' : 'text';
