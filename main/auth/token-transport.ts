import { refuse } from '#contract/problem';
import { definePhrases } from '#contract/phrase';

const says = definePhrases('token-transport', {
  notEncrypted: '{origin} is not encrypted, so a sign-in cannot be sent there.',
  useHttps: 'Use the https:// address, or a tunnel to 127.0.0.1.',
});

const loopbackHost = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/;

/** Tokens and passwords travel over https, or to loopback. */
export function requireSafeForTokens(url: URL) {
  if (url.protocol === 'https:') return;
  if (url.protocol === 'http:' && loopbackHost.test(url.hostname)) return;
  refuse(
    'insecure-address',
    says.notEncrypted({ origin: `${url.protocol}//${url.host}` }),
    says.useHttps,
  );
}
