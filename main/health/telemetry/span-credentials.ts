// Instrumentation may copy a request's headers or address into a span, the user's token with them.

/** Narrower than the rule for headers, since `llm.usage.prompt_tokens` is no credential. */
const credentialName =
  /(authorization|cookie|password|passwd|secret|credentials?|api[-_.]?key|token|jwt)$/i;

const credentials = [
  /(?<![\w-])eyJ[\w-]+(\.[\w-]*){0,4}/g,
  /\bgl(sa|c)_[\w=-]+/g,
  /(?<=(\bBearer|authorization\W{1,4}Basic) )[\w.~+/=-]{8,}/gi,
  /(?<=:\/\/)[^\s/@]+(?=@)/g,
  /(?<=(token|secret|password|api[-_]?key|[?&]code)=)[^\s&"']+/gi,
  /(?<=(token|secret|password|api[-_]?key|cookie)["']: ?["'])[^"']+/gi,
];

export const isCredentialName = (name: string) => credentialName.test(name);

export const maskCredentials = (text: string) =>
  credentials.reduce((masked, pattern) => masked.replace(pattern, '[removed]'), text);
