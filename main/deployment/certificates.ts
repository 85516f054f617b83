import { createHash, X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { isPinned, type Trust } from '#contract/deployment';
import type { CertificateSummary } from '#contract/problem';

/** A certificate as Chromium hands it over, with the chain that the server sent. */
export interface Presented {
  data: string;
  subjectName: string;
  issuerName: string;
  validExpiry: number;
  issuerCert?: Presented;
}

/** Chromium's numbers for them. */
export const certificateErrors = {
  none: 0,
  otherName: -200,
  outOfDate: -201,
  unknownAuthority: -202,
  invalid: -207,
};

const serverAuthUsage = '1.3.6.1.5.5.7.3.1';
const longestChain = 8;

export function summarize(host: string, certificate: Presented): CertificateSummary {
  const der = Buffer.from(certificate.data.replace(/-----[A-Z ]+-----/g, ''), 'base64');
  const digest = createHash('sha256').update(der).digest('hex').toUpperCase();
  return {
    host,
    subject: certificate.subjectName,
    issuer: certificate.issuerName,
    fingerprint: digest.replace(/..(?!$)/g, '$&:'),
    expiresAt: certificate.validExpiry * 1000,
  };
}

/** What is still wrong, given the operator's own trust, with a certificate that Chromium refused. */
export function remainingError(
  trust: Trust,
  summary: CertificateSummary,
  certificate: Presented,
  errorCode: number,
): number {
  const { host, fingerprint } = summary;
  if (isPinned(trust, summary)) return certificateErrors.none;
  if (errorCode !== certificateErrors.unknownAuthority) return errorCode;
  try {
    const authorities = trust.authorities.map((pem) => new X509Certificate(pem));
    if (authorities.some((authority) => authority.fingerprint256 === fingerprint)) {
      return certificateErrors.none;
    }
    return errorUnder(authorities, certificate, host);
  } catch {
    return errorCode;
  }
}

/** What is wrong with a server's certificate if only these authorities are trusted. */
export function errorUnder(authorities: X509Certificate[], certificate: Presented, host: string) {
  const leaf = new X509Certificate(certificate.data);
  return leadsTo(authorities, leaf, intermediatesOf(certificate))
    ? errorOfLeaf(leaf, host)
    : certificateErrors.unknownAuthority;
}

/** Chromium names an IPv6 host without its brackets, and so does a socket. */
export const hostOf = (url: URL) => url.hostname.replace(/^\[|\]$/g, '');

/** The common name in a subject or an issuer as `X509Certificate` spells them. */
export const commonName = (name = '') => /^CN=(.*)/m.exec(name)?.[1] ?? name;

function intermediatesOf(certificate: Presented) {
  const chain: X509Certificate[] = [];
  let next = certificate.issuerCert;
  while (next && chain.length < longestChain) {
    chain.push(new X509Certificate(next.data));
    next = next.issuerCert;
  }
  return chain;
}

function errorOfLeaf(leaf: X509Certificate, host: string) {
  const usages = leaf.keyUsage as string[] | undefined;
  if (usages && !usages.includes(serverAuthUsage)) return certificateErrors.invalid;
  if (!(isIP(host) ? leaf.checkIP(host) : leaf.checkHost(host))) return certificateErrors.otherName;
  return isCurrent(leaf) ? certificateErrors.none : certificateErrors.outOfDate;
}

const isCurrent = ({ validFromDate, validToDate }: X509Certificate) =>
  validFromDate.getTime() <= Date.now() && Date.now() <= validToDate.getTime();

function leadsTo(
  authorities: X509Certificate[],
  certificate: X509Certificate,
  intermediates: X509Certificate[],
): boolean {
  const signedIt = (issuer: X509Certificate) =>
    issuer.ca &&
    isCurrent(issuer) &&
    certificate.checkIssued(issuer) &&
    certificate.verify(issuer.publicKey);
  if (authorities.some(signedIt)) return true;
  const issuer = intermediates.find(signedIt);
  const others = intermediates.filter((other) => other !== issuer);
  return issuer !== undefined && leadsTo(authorities, issuer, others);
}
