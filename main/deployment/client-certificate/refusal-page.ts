import { ProblemError } from '#contract/problem';
import { networkProblem } from '../network-problems';

const longestPageBytes = 2048;
const refusalTitle =
  /<title>400 (No required SSL certificate was sent|The SSL certificate error)<\/title>/;

/** nginx finishes the handshake with any client, and then refuses it with a page of its own. */
export async function unlessRefusalPage(
  response: Response,
  url: URL,
  { identified }: { identified: boolean },
) {
  const { status, headers } = response;
  const short = Number(headers.get('content-length') ?? Infinity) <= longestPageBytes;
  if (status !== 400 || headers.get('content-type') !== 'text/html' || !short) return response;
  const page = response.clone().text();
  if (!refusalTitle.test(await page.catch(() => ''))) return response;
  const name = identified ? 'ERR_BAD_SSL_CLIENT_AUTH_CERT' : 'ERR_SSL_CLIENT_AUTH_CERT_NEEDED';
  throw new ProblemError(networkProblem(new Error(name), url.host));
}
