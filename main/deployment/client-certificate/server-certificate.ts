import { X509Certificate } from 'node:crypto';
import { getCACertificates, type DetailedPeerCertificate, type TLSSocket } from 'node:tls';
import { once } from 'es-toolkit';
import { certificateErrors, commonName, errorUnder, type Presented } from '../certificates';

export const systemAuthorities = once(() => [
  ...new Set([...getCACertificates('bundled'), ...getCACertificates('system')]),
]);

const parsedAuthorities = once(() => systemAuthorities().map((pem) => new X509Certificate(pem)));

/** The certificate that a server showed to Node, and its error as Chromium would number it. */
export function serverCertificateOf(socket: TLSSocket, host: string) {
  const certificate = presented(socket.getPeerCertificate(true));
  // Node's verdict is not enough: it also trusts every authority inside a PKCS #12 file.
  const error = errorUnder(parsedAuthorities(), certificate, host);
  const onlyNodeRefuses = error === certificateErrors.none && !socket.authorized;
  return { certificate, error: onlyNodeRefuses ? certificateErrors.invalid : error };
}

function presented(peer: DetailedPeerCertificate): Presented {
  const certificate = new X509Certificate(peer.raw);
  const issuer = peer.issuerCertificate as DetailedPeerCertificate | undefined;
  return {
    data: certificate.toString(),
    subjectName: commonName(certificate.subject),
    issuerName: commonName(certificate.issuer),
    validExpiry: certificate.validToDate.getTime() / 1000,
    issuerCert: issuer && issuer !== peer ? presented(issuer) : undefined,
  };
}
