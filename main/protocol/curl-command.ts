import type { Deployment } from '#contract/deployment';
import { definePhrases, type Words } from '#contract/phrase';
import { refuse } from '#contract/problem';
import type { RecordedRequest } from '#contract/recording';
import { word } from '#contract/word';

// These also stand in a shell's comments, so they hold no character that a shell would act on.
const says = definePhrases('curl', {
  token:
    'First set TOKEN to an access token. To get one, sign in to the web app, open the browser’s network tools, ask a question, and copy what follows “Bearer” in the Authorization header of that request. It lasts about five minutes.',
  certificate:
    'The console trusts this server’s certificate, but curl does not. Set CA_FILE to a PEM file of that certificate or of its authority, which the administrator has.',
  clientCertificate:
    'This server wants a client certificate. Set CLIENT_CERT to a PEM file that holds yours with its key.',
  onlyReply: 'The file held only the reply.',
  importHar: 'Import a HAR file, which holds the request too.',
});

const quoted = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** Headers that curl works out by itself, HTTP/2 pseudo-headers, and credentials. */
const leftOut = /^(?::|(?:host|content-length|connection|accept-encoding|authorization|cookie)$)/;

/** A command for a POSIX shell that sends the request again, with `$TOKEN` for the token. */
export function curlCommand(
  request: RecordedRequest,
  options: { withToken: boolean; withCertificate?: boolean; withClient?: boolean },
): string {
  const headers = Object.entries(request.headers)
    .filter(([name]) => !leftOut.test(name))
    // After `-H`, a leading @ would make curl read a file and send it.
    .filter(([name]) => !name.startsWith('@'))
    .map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`);
  return [
    `curl -N --url ${quoted(request.url)}`,
    ...(options.withCertificate ? ['--cacert "$CA_FILE"'] : []),
    ...(options.withClient ? ['--cert "$CLIENT_CERT"'] : []),
    ...headers,
    ...(options.withToken ? ['-H "authorization: Bearer $TOKEN"'] : []),
    `--data-raw ${quoted(request.body)}`,
  ].join(' \\\n  ');
}

/** The command with what it needs to run, also as comments, since it is pasted into tickets. */
export function explainedCurl(
  request: RecordedRequest | null,
  deployment: Pick<Deployment, 'signIn' | 'trust'> | null,
): { command: string; needs: Words[] } {
  if (!request) refuse('no-request', says.onlyReply, says.importHar);
  const { certificates = [], authorities = [], client } = deployment?.trust ?? {};
  const withToken = deployment?.signIn !== null;
  const withCertificate =
    request.url.startsWith('https:') && certificates.length + authorities.length > 0;
  const withClient = request.url.startsWith('https:') && client !== undefined;
  const needs = [
    withToken ? says.token : [],
    withCertificate ? says.certificate : [],
    withClient ? says.clientCertificate : [],
  ].flat();
  const comments = needs.map((need) => `# ${word(need)}`);
  const command = curlCommand(request, { withToken, withCertificate, withClient });
  return { command: [command, ...comments].join('\n'), needs };
}
