import { Socket } from 'node:net';
import { createSecureContext, TLSSocket } from 'node:tls';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { definePhrases } from '#contract/phrase';
import { refuse } from '#contract/problem';
import { commonName } from '../certificates';

const says = definePhrases('client-identity', {
  locked: 'The client certificate is protected by a password.',
  wrongPassword: 'That password does not open the client certificate.',
  enter:
    'Enter the password that came with it. On the command line, set GENIE_CONSOLE_CERT_PASSWORD.',
  noKey: 'That is a certificate without its private key.',
  noCertificate: 'That is a private key without its certificate.',
  mismatch: 'The private key belongs to another certificate.',
  unusable: 'That is not a certificate with a private key, or it is damaged.',
  choose: 'Choose one .p12 or .pfx file, or a PEM certificate together with its key.',
});

/** A client certificate with its private key: as PEM, or as PKCS #12 in Base64. */
export const identitySchema = z.object({
  format: z.enum(['pem', 'pkcs12']),
  content: z.string(),
  passphrase: z.string(),
});
export type Identity = z.infer<typeof identitySchema>;

export const tlsOptionsOf = ({ format, content, passphrase }: Identity) =>
  format === 'pem'
    ? { cert: content, key: content, passphrase }
    : { pfx: Buffer.from(content, 'base64'), passphrase };

/** Opens the contents of one PKCS #12 file, or of PEM files in any order. */
export function openIdentity(files: Buffer[], passphrase: string) {
  const identity = { ...contentOf(files), passphrase };
  const certificate = certificateOf(identity);
  const summary = {
    subject: commonName(certificate.subject),
    issuer: commonName(certificate.issuer),
    expiresAt: certificate.validToDate.getTime(),
  };
  return { identity, summary };
}

function contentOf(files: Buffer[]): Omit<Identity, 'passphrase'> {
  const text = files.map((file) => legacyHookDecode(file, 'utf-8')).join('\n');
  const hasCertificate = text.includes('-----BEGIN CERTIFICATE-----');
  const hasKey = text.includes('PRIVATE KEY-----');
  if (hasCertificate && hasKey) return { format: 'pem', content: text.replace(/\r\n?/g, '\n') };
  if (hasCertificate || hasKey) {
    refuse('bad-client-certificate', hasKey ? says.noCertificate : says.noKey, says.choose);
  }
  return { format: 'pkcs12', content: Buffer.concat(files).toString('base64') };
}

function certificateOf(identity: Identity) {
  let reason = '';
  try {
    // Only a socket tells which certificate a PKCS #12 file holds. This one never connects.
    const secureContext = createSecureContext(tlsOptionsOf(identity));
    const socket = new TLSSocket(new Socket(), { secureContext });
    const certificate = socket.getX509Certificate();
    socket.destroy();
    if (certificate) return certificate;
  } catch (error) {
    reason = String(error);
  }
  if (/mismatch|different.key.types/i.test(reason)) {
    refuse('bad-client-certificate', says.mismatch, says.choose);
  }
  const { format, content, passphrase } = identity;
  if (format === 'pem' ? content.includes('ENCRYPTED') : /password|mac.verify/i.test(reason)) {
    refuse('password-needed', passphrase ? says.wrongPassword : says.locked, says.enter);
  }
  return refuse('bad-client-certificate', says.unusable, says.choose);
}
