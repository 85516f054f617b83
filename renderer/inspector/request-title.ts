import type { Turn } from '#contract/turn';
import { t } from '../ui/labels';

/** Problems that arise before a byte of the request can have left. */
const beforeSending = new Set([
  'bad-address',
  'certificate-refused',
  'client-certificate-missing',
  'client-certificate-needed',
  'connection-refused',
  'host-not-found',
  'insecure-address',
  'sign-in-needed',
  'tls-failed',
  'unsafe-port',
]);

/** Only a reply proves that a request was sent. */
export function requestTitle({ stored, response, frames, outcome, problem }: Turn): string {
  if (stored || problem?.code === 'query-unanswered') return t('Rebuilt from the stored query');
  if (response || frames.length > 0) return t('As sent, less credentials');
  if (!outcome) return t('Waiting for a reply');
  return beforeSending.has(problem?.code ?? '')
    ? t('Prepared, but never sent')
    : t('As prepared; no reply shows that it arrived');
}
