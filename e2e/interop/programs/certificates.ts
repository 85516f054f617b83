import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { step } from './install';

export interface Certificate {
  file: string;
  keyFile: string;
  fingerprint: string;
}

function issue(folder: string, name: string, ...options: string[]): Certificate {
  const [file, keyFile] = [join(folder, 'certificate.pem'), join(folder, 'key.pem')];
  const key = [
    '-newkey',
    'ec',
    '-pkeyopt',
    'ec_paramgen_curve:P-256',
    '-noenc',
    '-keyout',
    keyFile,
  ];
  step(['openssl', 'req', '-x509', ...key, '-subj', `/CN=${name}`, '-out', file, ...options]);
  return { file, keyFile, fingerprint: new X509Certificate(readFileSync(file)).fingerprint256 };
}

/** What one bare `openssl req -x509` makes: it names no address, and can act as an authority. */
export const selfSigned = (folder: string, name = 'localhost') => issue(folder, name);

export const issuedBy = (authority: Certificate, folder: string, address = '127.0.0.1') =>
  issue(
    folder,
    address,
    ...['-CA', authority.file, '-CAkey', authority.keyFile],
    ...['-addext', `subjectAltName=IP:${address}`, '-addext', 'basicConstraints=CA:FALSE'],
  );

/** A person's certificate, also as the password-protected PKCS #12 file that they would be handed. */
export function clientOf(authority: Certificate, folder: string, password: string) {
  const issued = issue(
    folder,
    'Support desk',
    ...['-CA', authority.file, '-CAkey', authority.keyFile],
    ...['-addext', 'extendedKeyUsage=clientAuth', '-addext', 'basicConstraints=CA:FALSE'],
  );
  const bundle = join(folder, 'client.p12');
  step([
    ...['openssl', 'pkcs12', '-export', '-in', issued.file, '-inkey', issued.keyFile],
    ...['-certfile', authority.file, '-passout', `pass:${password}`, '-out', bundle],
  ]);
  return { ...issued, bundle };
}
