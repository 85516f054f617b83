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
