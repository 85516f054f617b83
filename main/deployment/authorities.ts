import { X509Certificate } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { AuthoritySummary } from '#contract/deployment';
import { refuse } from '#contract/problem';
import { definePhrases } from '#contract/phrase';
import { whyFileFailed } from '../runtime/file-problems';
import { commonName } from './certificates';

const says = definePhrases('authority', {
  unreadable: '{path} cannot be read: {reason}.',
  chooseAnother:
    'Choose the authority’s certificate as PEM or DER (.pem, .crt or .cer), not a key or a .p12 file.',
  none: 'The file holds no certificate, or a damaged one.',
  checkPath: 'Check the file’s path and rights.',
  tooLarge: 'A certificate file can have at most 1 MiB.',
});

const largestFileBytes = 1024 * 1024;
const pemStart = '-----BEGIN CERTIFICATE-----';

/** Every certificate in a PEM file, or the one in a DER file, as PEM. A private key is left out. */
export function parseAuthorities(content: string | Uint8Array): string[] {
  const text = typeof content === 'string' ? content : legacyHookDecode(content, 'utf-8');
  const blocks = text
    .split(pemStart)
    .slice(1)
    .map((block) => Buffer.from(block.split('-', 1).join(''), 'base64'));
  try {
    const encoded = blocks.length > 0 ? blocks : [content];
    return [...new Set(encoded.map((each) => new X509Certificate(each).toString()))];
  } catch {
    refuse('not-a-certificate', says.none, says.chooseAnother);
  }
}

export const readAuthorities = async (path: string) =>
  parseAuthorities(await readCertificateFile(path));

export async function readCertificateFile(path: string) {
  const unreadable = (error: unknown) =>
    refuse(
      'file-unreadable',
      says.unreadable({ path, reason: whyFileFailed(error) }),
      says.checkPath,
    );
  const { size } = await stat(path).catch(unreadable);
  if (size > largestFileBytes) {
    refuse('not-a-certificate', says.tooLarge, says.checkPath);
  }
  return readFile(path).catch(unreadable);
}

export function describeAuthority(pem: string): AuthoritySummary {
  const certificate = new X509Certificate(pem);
  return {
    subject: commonName(certificate.subject),
    fingerprint: certificate.fingerprint256,
    expiresAt: certificate.validToDate.getTime(),
  };
}
